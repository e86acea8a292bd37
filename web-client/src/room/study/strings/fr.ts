import type en from "./en";

export default {
  sending: "Envoi…",
  wall: "Une étude n’affiche rien sur l’écran.",
} satisfies typeof en;
