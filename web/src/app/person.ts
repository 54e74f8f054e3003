import { batch, computed, signal } from "@preact/signals";
import { stored } from "../browser/storage";
import type { Profile } from "../wire.gen";

/** The people whom this device can act for. */
export const profiles = stored<Profile[]>("people", []);

// Each tab keeps its own person, so that a choice in one cannot take a game away from another.
// A new tab starts with whoever was chosen last.
const lastChosen = stored("last-person", "");
const chosen = stored<string | null>("person", null, "sessionStorage");
chosen.value ??= lastChosen.value;

/** Who is playing; undefined for a visitor. */
export const person = computed(() => profiles.value.find(({ id }) => id === chosen.value));

/** Hands the tab to one of the device's people, or with undefined to a visitor. */
export function choosePerson(id: string | undefined): void {
  chosen.value = lastChosen.value = id ?? "";
}

/** Adds a person to this device, or brings them up to date. */
export function keepProfile(profile: Profile): void {
  const known = profiles.value.some(({ id }) => id === profile.id);
  profiles.value = known
    ? profiles.value.map((other) => (other.id === profile.id ? profile : other))
    : [...profiles.value, profile];
}

/** Takes the person who has this token off this device. */
export function forgetPerson(token: string | undefined): void {
  batch(() => {
    if (token === person.value?.token) choosePerson(undefined);
    profiles.value = profiles.value.filter((profile) => profile.token !== token);
  });
}

/** The name of someone whom this device has had to forget, until that has been read. */
export const lostName = signal<string | undefined>(undefined);

/** Forgets a person whom the service no longer knows. */
export function losePerson(token: string | undefined): void {
  lostName.value ??= profiles.value.find((profile) => profile.token === token)?.name;
  forgetPerson(token);
}
