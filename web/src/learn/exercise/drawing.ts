import type { Arrow, Mark } from "../../board/Drawing";
import { squaresOf } from "../../board/position";
import { drawingOf } from "../../ui/Explanation";
import type { Exercise } from "../../wire.gen";

const isSquare = (step: string) => /^[a-h][1-8]$/.test(step);
const isMove = (step: string) => /^([a-h][1-8]){2}[qrbn]?$/.test(step);

function drawSteps(steps: string[], kind: Mark["kind"]): { marks: Mark[]; arrows: Arrow[] } {
  return {
    marks: steps.filter(isSquare).map((square) => ({ square, kind })),
    arrows: steps.filter(isMove).map((step) => ({ ...squaresOf(step), kind: "move" })),
  };
}

/** The question, the answers found, the correction and the hint, drawn together. The latest wins a square or an arrow. */
export function exerciseDrawing(exercise: Exercise): { marks: Mark[]; arrows: Arrow[] } {
  const { feedback, hint, input } = exercise;
  const found = exercise.found.map(({ id }) => id);
  const layers = [
    drawSteps(exercise.stars ?? [], "star"),
    drawingOf(exercise, "focus"),
    drawingOf(feedback, feedback?.right ? "focus" : "cause"),
    drawSteps(exercise.walls ?? [], "wall"),
    drawSteps(found, "good"),
    drawSteps(hint && (input === "square" || input === "move") ? [hint.id] : [], "premove"),
  ];
  return {
    marks: [...new Map(layers.flatMap(({ marks }) => marks).map((mark) => [mark.square, mark])).values()],
    arrows: [...new Map(layers.flatMap(({ arrows }) => arrows).map((it) => [it.from + it.to, it])).values()],
  };
}
