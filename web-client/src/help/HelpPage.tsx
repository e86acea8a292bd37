import "./help.css";
import { strings } from "../i18n";
import type { Tone } from "../ui/art";
import { Cabinet, Screen } from "../ui/Cabinet";
import { Heading } from "../ui/Heading";
import { useTitle } from "../ui/hooks";
import { Panel } from "../ui/Panel";
import { helpStrings } from "./strings";

export function HelpPage() {
  const { pages, brand } = strings();
  const t = helpStrings();
  useTitle(`${pages.help} · ${brand}`);
  return (
    <Cabinet>
      <Screen class="help">
        <Heading>{t.title}</Heading>
        <div class="help-cards">
          <Card tone="gold" {...t.rules} />
          <Card tone="green" {...t.fairness} />
          <Panel tone="blue" title={t.keys.title}>
            <dl>
              <dt>
                <kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> <kbd>4</kbd>
              </dt>
              <dd>{t.keys.answer}</dd>
              <dt>
                <kbd>{t.keys.enter}</kbd> <kbd>{t.keys.space}</kbd>
              </dt>
              <dd>{t.keys.next}</dd>
            </dl>
          </Panel>
          <Card tone="violet" {...t.about} />
        </div>
      </Screen>
    </Cabinet>
  );
}

function Card({ tone, title, lines }: { tone: Tone; title: string; lines: string[] }) {
  return (
    <Panel tone={tone} title={title}>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </Panel>
  );
}
