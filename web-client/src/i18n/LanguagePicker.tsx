import "./language-picker.css";
import { pickLanguage, strings } from ".";
import { LANGUAGES } from "./section";

/** The language's two letters, over the browser's own menu. */
export function LanguagePicker() {
  const { language, chooseLanguage } = strings();
  return (
    <span class="language-picker">
      <span aria-hidden="true">{language}</span>
      <select
        aria-label={chooseLanguage}
        value={language}
        onChange={(event) => pickLanguage(event.currentTarget.value)}
      >
        {Object.entries(LANGUAGES).map(([code, name]) => (
          <option key={code} value={code} lang={code}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}
