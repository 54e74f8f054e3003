import "./learn.css";
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { Link } from "../../ui/Link";
import { Medallion } from "../course/Emblem";

interface TileProps {
  href: string;
  title: string;
  /** A FEN letter, or an icon. */
  picture: string | LucideIcon;
  /** How much of it is done, from 0 to 1. */
  share?: number;
  children?: ComponentChildren;
}

/** A way into something, as an item of a list of class lesson-cards. */
export function Tile({ href, title, picture, share = 0, children }: TileProps) {
  return (
    <li>
      <Link class="card lesson-card" href={href}>
        <Medallion picture={picture} share={share} />
        <div>
          <h3>{title}</h3>
          {children}
        </div>
      </Link>
    </li>
  );
}
