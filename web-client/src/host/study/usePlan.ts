import type { StudyPlan } from "../../protocol";
import { roomPath } from "../../room/api";
import type { Desk } from "../console/desk";
import { useFetched } from "../parts/fetching";

export function usePlan({ link, view }: Desk) {
  return useFetched<StudyPlan>(roomPath(view.console.id, "study"), link.token);
}
