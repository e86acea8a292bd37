import { useLayoutEffect } from "preact/hooks";
import { strings } from "../../i18n";
import type { StudyDeparture, StudyPage, StudyWithdrawal } from "../../protocol";
import { play } from "../../sound";
import { Button } from "../../ui/Button";
import { Heading } from "../../ui/Heading";
import { useTitle } from "../../ui/hooks";
import { PauseNotice } from "../PauseNotice";
import type { Seated } from "../phone/Phone";
import type { PlayerLink } from "../player";
import { RoomCountdown } from "../RoomCountdown";
import { useWakeLock } from "../useWakeLock";
import { Blocks } from "./Blocks";
import { Frame } from "./Frame";
import { Prompt } from "./Prompt";
import { studyStrings } from "./strings";

/** Every page of a study. The server says what is on it, so this knows nothing of the game. */
export function Participant({ link, view, you }: Seated) {
  const page = you.study;
  useWakeLock();
  useTitle([page?.title, view.room.title].filter(Boolean).join(" · "));
  // A new seat begins with the same prompts as an earlier one.
  useLayoutEffect(() => {
    link.sent.value = undefined;
  }, [you.seat]);
  // Both end a wait, which people spend in another tab.
  useLayoutEffect(() => {
    if (page?.place === "admitted" || page?.place === "game") play("press");
  }, [page?.place]);
  if (!page) return null;

  const { reference, withdrawal, language } = page;
  const screen = [page.place, page.progress, page.title, page.prompt?.question].join();
  return (
    <Frame connection={link.connection} header={view.room.title}>
      <PauseNotice clock={link.clock} pause={page.place === "game" ? view.pause : undefined} />
      <Sheet key={screen} link={link} view={view} page={page} />
      {reference && (
        <details class="study-fold" lang={language}>
          <summary>{reference.title}</summary>
          <Blocks blocks={reference.blocks} />
        </details>
      )}
      {withdrawal && (
        <Withdrawal key={page.place} link={link} withdrawal={withdrawal} language={language} />
      )}
    </Frame>
  );
}

function Sheet({ link, view, page }: Omit<Seated, "you"> & { page: StudyPage }) {
  const { prompt, departure } = page;
  const { deadline, duration } = prompt ?? {};
  const isWaiting = !prompt && !departure && page.place !== "closed";
  const isSending = link.sent.value?.state === "sending";
  useLayoutEffect(() => {
    scrollTo(0, 0);
  }, []);
  return (
    <article class="study-sheet" lang={page.language} data-place={page.place}>
      {page.progress && <p class="study-progress display">{page.progress}</p>}
      {deadline !== undefined && duration !== undefined && (
        <div lang={strings().language}>
          <RoomCountdown clock={link.clock} timed={{ deadline, duration, pause: view.pause }} />
        </div>
      )}
      <Heading>{page.title}</Heading>
      {page.notices.map((notice) => (
        <p key={notice} class="notice" role="status">
          {notice}
        </p>
      ))}
      <Blocks blocks={page.blocks} />
      {prompt && <Prompt link={link} prompt={prompt} />}
      {departure && <Departure {...departure} />}
      {isWaiting && (
        <div class="study-waiting">
          <i />
          <i />
          <i />
        </div>
      )}
      <p class="study-sending" role="status" lang={strings().language}>
        {isSending && <span>{studyStrings().sending}</span>}
      </p>
    </article>
  );
}

function Departure({ codeLabel, code, linkLabel, url }: StudyDeparture) {
  return (
    <>
      <label class="study-field study-code">
        <span>{codeLabel}</span>
        <input readOnly value={code} onFocus={(event) => event.currentTarget.select()} />
      </label>
      {url && (
        <a class="button gold" href={url} rel="noreferrer">
          {linkLabel}
        </a>
      )}
    </>
  );
}

function Withdrawal(props: { link: PlayerLink; withdrawal: StudyWithdrawal; language: string }) {
  const { question, label, blocks, confirm } = props.withdrawal;
  return (
    <details class="study-fold" lang={props.language}>
      <summary>{label}</summary>
      <Blocks blocks={blocks} />
      <Button size="small" tone="red" onPress={() => props.link.answer({ question })}>
        {confirm}
      </Button>
    </details>
  );
}
