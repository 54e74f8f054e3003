import { Swords } from "lucide-preact";
import { useEffect } from "preact/hooks";
import type { Resource } from "../../api/useCall";
import { navigate } from "../../app/router";
import { t } from "../../i18n/i18n";
import { announce } from "../../ui/announcer";
import { Button } from "../../ui/Button";
import { Explanation, type Explained, type Tone } from "../../ui/Explanation";
import type { Answer } from "../../wire.gen";

/** All that the arbiter has to say of a position: why it is impossible, how the game stands, what looks wrong. */
export function remarksOn({ data, error }: Resource<Answer>): { explanation: Explained; tone: Tone }[] {
  if (error) return [{ explanation: error.explanation, tone: "refusal" }];
  if (!data) return [];
  const remarks = [...(data.ruling ? [data.ruling] : []), ...data.notes];
  return remarks.map((explanation) => ({ explanation, tone: "ruling" }));
}

/** The arbiter's remarks, and the way to a game when one can start from here. */
export function Verdict({ answer, chess960 }: { answer: Resource<Answer>; chess960: boolean }) {
  const { data, error, fresh } = answer;
  const remarks = remarksOn(answer);
  if (data && remarks.length === 0) remarks.push({ explanation: { text: t("page-editor.playable") }, tone: "success" });
  const spoken = remarks.map(({ explanation }) => explanation.text).join(" ");
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  const play = () => {
    if (!data) return;
    const query = new URLSearchParams(chess960 ? { fen: data.fen, chess960: "1" } : { fen: data.fen });
    navigate(`/?${query}`);
  };
  return (
    <>
      {remarks.map(({ explanation, tone }) => (
        <Explanation key={explanation.text} explanation={explanation} tone={tone}>
          {error?.status === 0 && (
            <Button small onClick={answer.reload}>
              {t("page.retry")}
            </Button>
          )}
        </Explanation>
      ))}
      <Button variant="primary" icon={Swords} disabled={!fresh || !data || data.ending !== null} onClick={play}>
        {t("page-editor.play")}
      </Button>
    </>
  );
}
