import type en from "./en";

export default {
  sending: "Enviando…",
  wall: "Un estudio no muestra nada en la pantalla.",
} satisfies typeof en;
