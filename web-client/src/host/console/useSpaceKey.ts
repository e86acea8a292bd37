import { useGoKey } from "../../ui/hooks";

/** Space presses the console's big button, if it shows one, and never the button last clicked. */
export function useSpaceKey(): void {
  const press = () => {
    const button = document.querySelector<HTMLElement>(".host-dock .host-go");
    if (button?.offsetParent) button.click();
  };
  useGoKey(press, { keys: [" "], afterClick: true });
}
