import { Button } from "../ui/Button.jsx";
import { Callout } from "../ui/states.jsx";
import { leaveSubset, levels } from "./subsets.js";

export function SubsetBanner() {
  const names = levels.value.map(({ name }) => name);
  if (!names.length) return null;
  const back = (
    <Button small icon="back" onClick={leaveSubset}>
      Go back
    </Button>
  );
  return (
    <Callout action={back}>
      Every tab now shows only <strong>{names.join(" › ")}</strong>, analysed on its own.
    </Callout>
  );
}
