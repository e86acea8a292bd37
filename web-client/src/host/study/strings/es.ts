import { formats } from "../../../i18n/format";
import type en from "./en";

const { number, plural } = formats("es");

export default {
  pause: "Pausar todos los juegos",
  resume: "Reanudar",
  ended: "Este estudio ha terminado. Sus archivos están en «Datos».",
  nobodyYet:
    "Los enlaces para participantes están en «Estudio». Quien da su consentimiento aparece aquí.",

  form: {
    heading: "Un estudio nuevo",
    example: "Salarios, primera tanda",
    about:
      "Las parejas hacen de empleador y trabajador por dinero real. Un archivo fija ganancias, tiempos, tarifas y textos; sin él, rigen los valores predeterminados.",
    file: (name) => `Archivo del estudio: ${name}`,
    choose: "Elegir un archivo de estudio",
    download: "Descargar el archivo predeterminado",
    useDefault: "Usar los valores predeterminados",
  },

  waiting: {
    title: "En espera",
    size: "Tamaño de la sesión",
    first: "Emplean primero",
    second: "Trabajan primero",
    dryRun: { label: "Ensayo", hint: "Los bots ocupan las plazas. Nunca cobran." },
    people: "Plazas para personas",
    start: (session) => `Iniciar la sesión ${session}`,
    tooFew: (most) =>
      `Hay poca gente esperando: llena ${plural(most, { one: "# plaza", other: "# plazas" })}.`,
  },

  session: {
    title: (session) => `Sesión ${session}`,
    phases: { preparing: "Preparación", playing: "En juego", over: "Terminada" },
    places: {
      preparing: "Aprendiendo",
      ready: "A punto",
      playing: "Jugando",
      finished: "Han acabado",
    },
    bots: (count) => plural(count, { one: "# bot", other: "# bots" }),
    round: (round, rounds, done, pairs) =>
      `Ronda ${round} de ${rounds} · parejas que han acabado: ${done} de ${pairs}`,
    surplus: (count) => `Sin pareja, cobran como excedentes: ${count}`,
    start: "Empezar el juego",
    startWithout: (paired, surplus) => ({
      action: "Empezar sin los rezagados",
      question: "¿Empezar el juego ahora?",
      warning: `Con pareja: ${paired}. Pasan a la última página y cobran como excedentes: ${surplus}.`,
    }),
    end: (session) => ({
      action: "Terminar la sesión",
      question: `¿Terminar la sesión ${session}?`,
      warning: "Todos pasan a la última página y cobran según las rondas jugadas.",
    }),
  },

  people: {
    search: "Buscar por ID o seudónimo",
    none: "Nadie ha dado aún su consentimiento.",
    quiz: (right) => `Prueba ${right}/6`,
    places: {
      waiting: "En espera",
      admitted: "Con plaza",
      instructions: "Instrucciones",
      quiz: "Prueba",
      tutorial: "Práctica",
      ready: "A PUNTO",
      game: "Jugando",
    },
    move: "Pasar a otro navegador",
    remove: (who) => ({
      action: "Retirar",
      question: `¿Retirar a ${who} del estudio?`,
      warning: "Tendrá una fila en el archivo de pagos y no podrá volver a participar.",
    }),
    erase: (who) => ({
      action: "Borrar",
      question: `¿Borrar a ${who}?`,
      warning:
        "Como en una renuncia: solo quedan las filas de sus parejas y el pago pendiente. No se puede deshacer.",
    }),
  },

  outcomes: {
    completed: "Completado",
    failed_quiz: "Prueba no superada",
    surplus: "Excedente",
    stranded: "Sin pareja",
    dropped: "Baja por tiempo",
    withdrawn: "Renuncia",
    ended_early: "Fin anticipado",
    removed: "Retirado",
  },

  data: {
    research: "Datos de investigación",
    researchHint: "Con seudónimos, sin ID de plataforma.",
    decisions: "Decisiones",
    participants: "Participantes",
    design: "Archivo y semilla",
    pay: "Pagos",
    payHint: "Estos archivos contienen ID de plataforma. El servidor nunca mueve dinero.",
    finished: "Han acabado",
    of: (some, all) => `${number(some)} de ${number(all)}`,
    total: "Ganado en total",
    unpaid: "Sin marcar como pagado",
    payments: "Archivo de pagos",
    prolific: "Bonos de Prolific",
    markPaid: (first, last) => ({
      action: `Marcar las filas ${first}–${last} como pagadas`,
      question: "¿Ya has pagado?",
      warning:
        "Estas filas salen del archivo de Prolific y se borran los ID de quienes renunciaron. No se puede deshacer.",
    }),
    markHint: "Descarga un archivo, paga y marca aquí sus filas, para que nadie cobre dos veces.",
  },

  plan: {
    groups: "Grupos",
    rounds: "Máximo de rondas",
    seconds: "Segundos por decisión",
    pay: "Pago por participante",
    ids: "ID admitidos",
    anyId: "todos",
    instructions: "Instrucciones",
    key: "Soluciones de la prueba",
    codes: "Códigos de finalización",
    seed: "Semilla",
  },

  tools: {
    links: "Enlaces para participantes",
    platform: "Plataforma",
    platforms: { plain: "Simple", prolific: "Prolific", mturk: "MTurk" },
    linkFor: (group) => `Enlace para ${group}`,
    lock: {
      label: "Cerrar la puerta",
      hint: "No entra nadie nuevo. Los participantes pueden volver.",
    },
    design: "Diseño",
    release: {
      action: "Vaciar la sala de espera",
      question: "¿Despedir a todos los que esperan?",
      warning: "Pasan a la última página y cobran como excedentes.",
    },
    end: {
      action: "Terminar el estudio",
      question: "¿Terminar el estudio para todos?",
      warning: "Todas las sesiones acaban, cada cual ve su pago y nadie más puede participar.",
    },
  },
} satisfies typeof en;
