import { Volume2 } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { hush, prompt, speak, voice } from "./voice";

/** Reads a text aloud when it appears, and again on request. With no voice it shows nothing. */
export function Listen({ text }: { text: string }) {
  const heard = voice() !== undefined;
  useEffect(() => {
    if (heard) prompt(text);
    return hush;
  }, [text, heard]);
  return heard ? (
    <Button variant="quiet" small icon={Volume2} onClick={() => speak(text)}>
      {t("page-course.listen")}
    </Button>
  ) : null;
}
