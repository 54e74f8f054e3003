// The time that the clock follows. It is monotonic, so that setting the device's date moves nobody's flag. But
// monotonic time stops while a device sleeps, and starts afresh on a reload: the calendar bridges those gaps.
import { read, write } from "../../browser/storage";

/** One moment, in steady time and in the calendar's. */
interface Mark {
  steady: number;
  calendar: number;
}

/** The two times may drift this far apart before it counts as a jump. */
const toleranceMs = 250;

let mark: Mark | undefined;
/** The steady time at which performance.now was zero. */
let origin = 0;
/** Whether the page was out of view when the time was last read, so that the device may have slept since. */
let away = false;

/** The steady time, in whole milliseconds. On a device whose date was never changed, it is that of Date.now. */
export function steadyNow(): number {
  mark ??= begin();
  const jump = Date.now() - mark.calendar - (origin + performance.now() - mark.steady);
  if (Math.abs(jump) > toleranceMs) {
    if (away && jump > 0) origin += jump;
    mark = leaveMark();
  }
  away = document.hidden;
  return Math.round(origin + performance.now());
}

function begin(): Mark {
  const last = read<Mark>("localStorage", "clock.mark", { steady: 0, calendar: 0 });
  origin = last.steady + Math.max(0, Date.now() - last.calendar) - performance.now();
  const note = () => {
    steadyNow();
    mark = leaveMark();
  };
  document.addEventListener("visibilitychange", note);
  addEventListener("pagehide", note);
  return leaveMark();
}

function leaveMark(): Mark {
  const present = { steady: origin + performance.now(), calendar: Date.now() };
  write("localStorage", "clock.mark", present);
  return present;
}
