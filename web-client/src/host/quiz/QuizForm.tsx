import { useState } from "preact/hooks";
import type { Format, NewRoom } from "../../protocol";
import { NewRoomForm, type OpenRoom } from "../home/NewRoomForm";
import { Chip, Chips, Field, Toggle, toggled } from "../parts/fields";
import { quizStrings } from "./strings";

/** The catalogue holds no numbers but years. */
const CATALOGUE_FORMATS: Format[] = ["choice", "trueFalse", "text", "year"];
const SWITCHES = ["speed", "bets", "autoAdvance", "boobyPrizes"] as const;
const MOST = { questions: 200, seconds: 600, rounds: 20 };

export function QuizForm({ open }: { open: OpenRoom }) {
  const t = quizStrings().form;
  const [counts, setCounts] = useState({ questions: "10", seconds: "20", rounds: "1" });
  const [types, setTypes] = useState(CATALOGUE_FORMATS);
  const [breaks, setBreaks] = useState<number[]>([]);
  const [switches, setSwitches] = useState({
    speed: true,
    bets: true,
    autoAdvance: false,
    boobyPrizes: false,
  });

  const [questions, rounds] = [Number(counts.questions), Number(counts.rounds)];
  const followed = Array.from({ length: Math.min(rounds, MOST.rounds) - 1 }, (_, at) => at + 1);
  const setup: NewRoom = {
    mode: "quiz",
    questions,
    seconds: Number(counts.seconds),
    rounds,
    breaks: followed.filter((round) => breaks.includes(round)),
    types,
    ...switches,
  };

  const count = (name: keyof typeof counts, most = MOST[name]) => (
    <Field label={t[name]}>
      <input
        type="number"
        inputMode="numeric"
        required
        min={1}
        max={most}
        value={counts[name]}
        onInput={(event) => setCounts({ ...counts, [name]: event.currentTarget.value })}
      />
    </Field>
  );
  const more = SWITCHES.map((name) => (
    <Toggle
      key={name}
      {...t[name]}
      on={switches[name]}
      onChange={(on) => setSwitches({ ...switches, [name]: on })}
    />
  ));

  return (
    <NewRoomForm
      heading={t.heading}
      setup={types.length > 0 ? setup : undefined}
      open={open}
      more={more}
    >
      <div class="host-counts">
        {count("questions")}
        {count("seconds")}
        {count("rounds", Math.min(questions || 1, MOST.rounds))}
      </div>
      {followed.length > 0 && (
        <Chips legend={t.breaks}>
          {followed.map((round) => (
            <Chip
              key={round}
              label={t.round(round)}
              on={breaks.includes(round)}
              onChange={(on) => setBreaks(toggled(breaks, round, on))}
            />
          ))}
        </Chips>
      )}
      <CatalogueSource types={types} onChange={setTypes} />
    </NewRoomForm>
  );
}

/** Where the questions come from, and of which types they are. */
function CatalogueSource(props: { types: Format[]; onChange: (types: Format[]) => void }) {
  const { types, onChange } = props;
  const { form: t, formats } = quizStrings();
  return (
    <>
      <Chips legend={t.catalogue}>
        {CATALOGUE_FORMATS.map((format) => (
          <Chip
            key={format}
            label={formats[format]}
            on={types.includes(format)}
            onChange={(on) => onChange(toggled(types, format, on))}
          />
        ))}
      </Chips>
      {types.length === 0 && (
        <p class="notice" role="alert">
          {t.noTypes}
        </p>
      )}
    </>
  );
}
