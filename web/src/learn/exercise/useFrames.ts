import { useEffect, useState } from "preact/hooks";
import type { Feedback, Frame } from "../../wire.gen";

const frameMs = { right: 450, wrong: 900 };

/**
 * Plays a feedback's frames. After a right move the exercise's board follows by itself; a refutation
 * stays on its last frame until it is dismissed.
 */
export function useFrames(feedback?: Feedback): { frame?: Frame; index: number; dismiss: () => void } {
  const [shown, setShown] = useState({ of: feedback, index: 0 });
  const index = shown.of === feedback ? shown.index : 0;
  const frames = feedback?.frames ?? [];
  const more = index < frames.length - (feedback?.right ? 0 : 1);
  useEffect(() => {
    if (!more) return;
    const timer = setTimeout(
      () => setShown({ of: feedback, index: index + 1 }),
      feedback?.right ? frameMs.right : frameMs.wrong,
    );
    return () => clearTimeout(timer);
  }, [feedback, index, more]);
  return { frame: frames[index], index, dismiss: () => setShown({ of: feedback, index: frames.length }) };
}
