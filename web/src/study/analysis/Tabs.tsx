import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

export interface Tab {
  name: string;
  label: string;
  pane: ComponentChildren;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  chosen: string;
  onChoose: (name: string) => void;
}

/** One pane among a few. With only one, there is no row to choose from. */
export function Tabs({ label, tabs, chosen, onChoose }: TabsProps) {
  const id = useId();
  const shown = tabs.find(({ name }) => name === chosen) ?? tabs[0];
  return (
    <>
      {tabs.length > 1 && (
        // Plain buttons, since the arrow keys step through the game.
        <div class="analysis-tabs" role="group" aria-label={label}>
          {tabs.map((tab) => (
            <button
              key={tab.name}
              type="button"
              aria-controls={id}
              aria-pressed={tab === shown}
              onClick={() => onChoose(tab.name)}
            >
              {tab.label}
            </button>
          ))}
        </div>
      )}
      <section key="pane" id={id} class="analysis-pane" aria-label={shown?.label} tabIndex={-1} data-keeps-focus>
        {shown?.pane}
      </section>
    </>
  );
}
