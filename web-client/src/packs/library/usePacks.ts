import { useEffect, useState } from "preact/hooks";
import { adminKey } from "../../host/keys";
import { asProblem } from "../../host/parts/fetching";
import type { PackSummary, Problem } from "../../protocol";
import { listPacks } from "../api";
import { finishSaving } from "../sync/autosave";

const RETRY_AFTER_MS = 3000;

/** The packs that this browser can use, with this admin key or else the one it keeps. */
export function usePacks(key?: string) {
  const [state, setState] = useState<{ packs?: PackSummary[]; problem?: Problem }>({});
  const [loads, setLoads] = useState(0);
  const reload = () => setLoads((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    finishSaving()
      .then(() => listPacks(key ?? adminKey()))
      .then(
        (packs) => wanted && setState({ packs }),
        (error) => {
          const problem = asProblem(error);
          if (wanted) setState(({ packs }) => ({ packs, problem }));
          if (problem.code !== "unavailable" && problem.code !== "rateLimited") return;
          setTimeout(() => wanted && reload(), RETRY_AFTER_MS);
        },
      );
    return () => {
      wanted = false;
    };
  }, [key, loads]);
  return { ...state, reload };
}
