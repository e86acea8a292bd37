import "./research.css";

export { Controls } from "./Controls";
export { Data } from "./Data";
export { Participants } from "./Participants";
export { Sessions } from "./Sessions";
export { StudyForm } from "./StudyForm";
export { StudyTools } from "./StudyTools";
