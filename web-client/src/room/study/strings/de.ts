import type en from "./en";

export default {
  sending: "Wird gesendet …",
  wall: "Eine Studie zeigt nichts auf der Leinwand.",
} satisfies typeof en;
