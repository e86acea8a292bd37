import type { ComponentProps } from "preact";
import { Fit } from "../../ui/Fit";
import { Progress } from "../Progress";

export function StageProgress(props: ComponentProps<typeof Progress>) {
  return (
    <Fit most={1.1} class="stage-progress">
      <Progress {...props} />
    </Fit>
  );
}
