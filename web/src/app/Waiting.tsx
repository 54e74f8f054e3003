import { computed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { unanswered } from "../api/call";
import { t } from "../i18n/i18n";

const graceMs = 1500;

const waiting = computed(() => unanswered.value > 0);

/** A bar along the top of the window, while a request is slow to be answered. */
export function Waiting() {
  return waiting.value ? <Bar /> : null;
}

function Bar() {
  const [late, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), graceMs);
    return () => clearTimeout(timer);
  }, []);
  return late ? (
    <div role="status">
      <div class="waiting" role="progressbar" aria-label={t("page.loading")} />
    </div>
  ) : null;
}
