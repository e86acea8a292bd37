import "./switcher.css";

interface Props<T> {
  label: string;
  options: readonly T[];
  names: Record<T & string, string>;
  chosen: T;
  onChoose: (option: T) => void;
}

/** A row of buttons, one of which is down. */
export function Switcher<T extends string>({ label, options, names, chosen, onChoose }: Props<T>) {
  return (
    <fieldset class="switcher" aria-label={label}>
      {options.map((option) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === chosen}
          onClick={() => onChoose(option)}
        >
          {names[option]}
        </button>
      ))}
    </fieldset>
  );
}
