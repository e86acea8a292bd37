import type en from "./en";

export default {
  title: "Cómo se juega",
  rules: {
    title: "Las reglas",
    lines: [
      "Cada pregunta tiene cuatro respuestas y diez segundos. Cada acierto vale un punto.",
      "Fallar o quedarte sin tiempo te cuesta una de tus dos vidas.",
      "Las preguntas son cada vez más difíciles. La partida acaba con tu segundo fallo o tras 250 preguntas.",
      "Si entras entre los diez mejores del día, de la semana o de siempre, puedes poner tu nombre.",
    ],
  },
  keys: {
    title: "Teclas",
    answer: "Elegir respuesta",
    next: "Empezar o seguir",
    enter: "Intro",
    space: "Espacio",
  },
  fairness: {
    title: "Juego limpio",
    lines: [
      "El servidor lleva el reloj y los puntos. Mide el retardo de tu conexión y te devuelve ese tiempo, hasta 300 ms.",
      "Si recargas o pierdes la conexión, tu partida sigue ahí, pero el reloj no se detiene.",
    ],
  },
  about: {
    title: "Acerca de",
    lines: [
      "El catálogo de juegos lo recopiló un modelo de lenguaje y se cotejó con los datos de BoardGameGeek.",
      "Los textos en alemán, español y francés los tradujo un modelo de lenguaje.",
      "Quizhall es software libre, con licencia MIT o Apache 2.0. Usa Preact (licencia MIT).",
      "La tipografía es Lilita One, © 2011 Juan Montoreano, bajo la SIL Open Font License 1.1.",
    ],
  },
} satisfies typeof en;
