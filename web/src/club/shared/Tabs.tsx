import { address, hrefOf, navigate } from "../../app/router";

/** The part of a screen that its address names, or else the usual one. */
export function tabOf<T extends string>(tabs: readonly T[], usual: T): T {
  return tabs.find((tab) => tab === address.value.searchParams.get("tab")) ?? usual;
}

/** Back leaves the screen, and does not go through its tabs. */
export function showTab(tab: string): void {
  navigate(`?tab=${tab}`, { replace: true });
}

export function Tabs<T extends string>(props: { label: string; tabs: [T, string][]; current: T }) {
  return (
    <nav class="club-tabs" aria-label={props.label}>
      {props.tabs.map(([tab, label]) => (
        <a
          key={tab}
          href={hrefOf(`?tab=${tab}`)}
          aria-current={tab === props.current && "page"}
          onClick={(event) => {
            event.preventDefault();
            showTab(tab);
          }}
        >
          {label}
        </a>
      ))}
    </nav>
  );
}
