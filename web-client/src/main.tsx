import "./ui/tokens.css";
import "./ui/base.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { followLanguage, strings } from "./i18n";
import { unlockSound } from "./sound";
import { guardAgainstDoubleTaps } from "./ui/doubleTap";
import { trackClickedControls } from "./ui/hooks";

for (const gesture of ["click", "keydown"]) addEventListener(gesture, unlockSound, true);
guardAgainstDoubleTaps();
trackClickedControls();

addEventListener("languagechange", followLanguage);
effect(() => {
  document.documentElement.lang = strings().language;
});

const root = document.getElementById("app");
if (root) followLanguage().then(() => render(<App />, root));
