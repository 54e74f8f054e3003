import { FileUp, FolderUp } from "lucide-preact";
import { useRef } from "preact/hooks";
import { t } from "../../i18n/i18n";
import { Button } from "../../ui/Button";
import { filesChosen } from "./files";
import { importFiles, type Reading } from "./importing";

/** The buttons that import files, and a folder. */
export function Choosers({ primary, reading }: { primary?: boolean; reading?: Reading }) {
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.length) importFiles(filesChosen(input), reading);
  };
  return (
    <div class="row">
      <Button variant={primary ? "primary" : "plain"} icon={FileUp} onClick={() => files.current?.click()}>
        {t("page-collection.import.files")}
      </Button>
      <span class="for-keyboards">
        <Button icon={FolderUp} onClick={() => folder.current?.click()}>
          {t("page-collection.import.folder")}
        </Button>
      </span>
      <input ref={files} type="file" multiple hidden onChange={take} />
      <input ref={folder} type="file" hidden onChange={take} {...{ webkitdirectory: true }} />
    </div>
  );
}
