import { useEffect, useState } from "preact/hooks";
import { useArmed } from "../../ui/hooks";

const TYPING_MS = 250;

interface Props {
  label: string;
  /** What is being searched for now. */
  search: string;
  /** Called once the typing pauses. */
  onSearch: (search: string) => void;
}

export function SearchField({ label, search, onSearch }: Props) {
  const [typed, setTyped] = useState(search);
  const typingPaused = useArmed(typed, TYPING_MS);
  useEffect(() => {
    if (typingPaused && typed.trim() !== search) onSearch(typed.trim());
  }, [typingPaused]);
  return (
    <input
      type="search"
      maxLength={100}
      aria-label={label}
      placeholder={label}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}
