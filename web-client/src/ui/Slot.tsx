/** A sentence from the string table, with `value` set off in place of its `{}`. */
export function Slot({ sentence, value }: { sentence: string; value: string }) {
  const [before, after] = sentence.split("{}");
  return (
    <>
      {before}
      <bdi class="slot">{value}</bdi>
      {after}
    </>
  );
}
