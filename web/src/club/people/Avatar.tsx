import "./people.css";
import {
  Bird,
  Cat,
  Dog,
  Fish,
  Flower2,
  Panda,
  Rabbit,
  Rocket,
  Snail,
  Squirrel,
  Star,
  Turtle,
  UserRound,
  type LucideIcon,
} from "lucide-preact";
import { useId } from "preact/hooks";
import { t } from "../../i18n/i18n";
import type { Picture } from "../../wire.gen";

const icons: Record<Picture, LucideIcon> = {
  cat: Cat,
  dog: Dog,
  rabbit: Rabbit,
  bird: Bird,
  fish: Fish,
  turtle: Turtle,
  squirrel: Squirrel,
  snail: Snail,
  panda: Panda,
  rocket: Rocket,
  flower: Flower2,
  star: Star,
};

export const pictures = Object.keys(icons) as Picture[];

/** A person's picture, by which a child who cannot read finds themselves. A visitor has none. */
export function Avatar({ picture }: { picture?: Picture }) {
  const Icon = picture ? icons[picture] : UserRound;
  return (
    <span class="avatar" data-picture={picture}>
      <Icon />
    </span>
  );
}

export function PicturePicker({ value, onChange }: { value: Picture; onChange: (picture: Picture) => void }) {
  const name = useId();
  return (
    <fieldset>
      <legend class="field-label">{t("page-people.picture")}</legend>
      <div class="pictures">
        {pictures.map((picture) => (
          <label key={picture}>
            <input
              type="radio"
              name={name}
              aria-label={t(`page-people.picture.${picture}`)}
              checked={picture === value}
              onChange={() => onChange(picture)}
            />
            <Avatar picture={picture} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
