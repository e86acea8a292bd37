type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Numbers and plurals for one language's table. */
export function formats(language: string) {
  const numbers = new Intl.NumberFormat(language);
  const rules = new Intl.PluralRules(language);
  const number = (value: number) => numbers.format(value);
  /** The form that suits `count`, with the number in place of `#`. */
  const plural = (count: number, forms: Forms) =>
    (forms[rules.select(count)] ?? forms.other).replace("#", number(count));
  return { number, plural };
}
