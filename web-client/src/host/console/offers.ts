import type { Action, Control } from "../../protocol";

/** Whether the room says that this control would have an effect. */
export function isOffered(actions: Action[], control: Control): boolean {
  const fields: Record<string, unknown> = { ...control };
  return actions.some((action) =>
    Object.entries(action).every(([name, value]) => fields[name] === value),
  );
}
