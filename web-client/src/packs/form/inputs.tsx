import { useId, useState } from "preact/hooks";
import { strings } from "../../i18n";
import { readNumber } from "../../room/phone/numbers";
import { packStrings } from "../strings";

/** A fault beside its field. The server's own sentences are in English. */
export interface Remark {
  text: string;
  lang?: string;
}

export function Fault({ id, remark }: { id?: string; remark: Remark | undefined }) {
  if (!remark) return null;
  return (
    <p id={id} class="pack-fault" lang={remark.lang}>
      {remark.text}
    </p>
  );
}

interface TextProps {
  label: string;
  value: string | undefined;
  most: number;
  placeholder?: string;
  lines?: number;
  remark?: Remark;
  onChange: (text: string) => void;
}

export function TextField({ label, value, most, placeholder, lines, remark, onChange }: TextProps) {
  const id = useId();
  const control = {
    id,
    dir: "auto" as const,
    value: value ?? "",
    maxLength: most,
    placeholder,
    "aria-invalid": remark !== undefined,
    "aria-describedby": remark && `${id}-fault`,
    onInput: (event: { currentTarget: { value: string } }) => onChange(event.currentTarget.value),
  };
  return (
    <div class="pack-field">
      <label for={id}>{label}</label>
      {lines ? <textarea rows={lines} {...control} /> : <input {...control} />}
      <Fault id={`${id}-fault`} remark={remark} />
    </div>
  );
}

interface NumberProps {
  label: string;
  value: number | undefined;
  /** For a whole number: the least and the most. */
  range?: [number, number];
  unsigned?: boolean;
  placeholder?: string;
  remark?: Remark;
  onChange: (value: number | undefined) => void;
}

/** Passes on only what is a fitting number or empty, and says so of anything else. */
export function NumberField(props: NumberProps) {
  const { label, value, range, unsigned, onChange } = props;
  const t = packStrings().form;
  const { language } = strings();
  const [typing, setTyping] = useState<{ text: string; fits: boolean } | undefined>(undefined);
  const type = (text: string) => {
    const number = readNumber(text, language);
    const [least, most] = range ?? [unsigned ? 0 : -Infinity, Infinity];
    const fits =
      number === undefined
        ? text.trim() === ""
        : number >= least && number <= most && (!range || Number.isInteger(number));
    setTyping({ text, fits });
    if (fits) onChange(number);
  };
  const shown = value?.toLocaleString(language, { useGrouping: false, maximumFractionDigits: 20 });
  const unfit = typing?.fits === false && { text: range ? t.needWhole(...range) : t.needNumber };
  return (
    <div class="pack-number" onFocusOut={() => typing?.fits && setTyping(undefined)}>
      <TextField
        label={label}
        value={typing?.text ?? shown}
        most={40}
        placeholder={props.placeholder}
        remark={unfit || props.remark}
        onChange={type}
      />
    </div>
  );
}
