import { render } from "preact";

const root = document.getElementById("app");
if (root) render(<h1>Quizhall</h1>, root);
