import { useEffect, useState } from "preact/hooks";
import type { ErrorCode, StudyPage as Page } from "../../protocol";
import { route } from "../../router";
import { Heading } from "../../ui/Heading";
import { type ApiError, requestJson, roomPath } from "../api";
import { Visit } from "../join/JoinPage";
import { explainRefusal } from "../strings";
import { arrival } from "./arrival";
import { Blocks } from "./Blocks";
import { Frame } from "./Frame";

/** Where a platform sends participants. Unlike the join page, it keeps its address as it is. */
export function StudyPage() {
  const code = route.value.parameter;
  return arrival().isPreview ? <Preview code={code} /> : <Visit code={code} Frame={Frame} />;
}

function Preview({ code }: { code: string }) {
  const [page, setPage] = useState<Page | undefined>(undefined);
  const [refusal, setRefusal] = useState<ErrorCode | undefined>(undefined);
  useEffect(() => {
    requestJson<Page>(roomPath(code, "preview")).then(setPage, (error: ApiError) =>
      setRefusal(error.code),
    );
  }, [code]);
  return (
    <Frame>
      <article class="study-sheet" lang={page?.language}>
        {page && <Heading>{page.title}</Heading>}
        {page && <Blocks blocks={page.blocks} />}
        {refusal && <Heading>{explainRefusal(refusal)}</Heading>}
      </article>
    </Frame>
  );
}
