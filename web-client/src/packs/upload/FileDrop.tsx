import "./file-drop.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Takes a file that is dropped anywhere on the page, and says so while one is held over it. */
export function FileDrop({ words, onFile }: { words: string; onFile: (file: File) => void }) {
  const [depth, setDepth] = useState(0);
  const latest = useRef(onFile);
  latest.current = onFile;
  useLayoutEffect(() => {
    const abort = new AbortController();
    const on = (
      type: "dragenter" | "dragover" | "dragleave" | "drop",
      then: (file?: File) => void,
    ) =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          then(event.dataTransfer.files[0]);
        },
        { signal: abort.signal },
      );
    on("dragenter", () => setDepth((old) => old + 1));
    on("dragleave", () => setDepth((old) => Math.max(0, old - 1)));
    on("dragover", () => {});
    on("drop", (file) => {
      setDepth(0);
      if (file) latest.current(file);
    });
    return () => abort.abort();
  }, []);
  return depth > 0 ? <p class="file-drop display">{words}</p> : null;
}

interface ButtonProps {
  accept?: string;
  class?: string;
  onFile: (file: File) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, class: extra = "", onFile, children }: ButtonProps) {
  return (
    <label class={`host-action file-button ${extra}`}>
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) onFile(file);
          // The same file may be chosen again once it has been mended.
          input.value = "";
        }}
      />
    </label>
  );
}
