import { dismiss, toasts } from "../state/toasts.js";
import { Button } from "../ui/Button.jsx";
import { Callout } from "../ui/states.jsx";

export const Toasts = () => (
  <div class="toasts stack tight" aria-live="polite">
    {toasts.value.map((toast) => (
      <Callout
        key={toast.message}
        tone={toast.problem ? "problem" : "info"}
        action={
          <Button look="quiet" small icon="close" label="Dismiss" onClick={() => dismiss(toast)} />
        }
      >
        {toast.message}
      </Callout>
    ))}
  </div>
);
