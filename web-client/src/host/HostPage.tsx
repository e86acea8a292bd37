import "./parts/parts.css";
import { route } from "../router";
import { ConsolePage } from "./console/ConsolePage";
import { HomePage } from "./home/HomePage";

/** `#/host` lists rooms and opens new ones; `#/host/{id}` runs one. */
export function HostPage() {
  const { parameter, query } = route.value;
  const [key, token] = [query.get("key") || undefined, query.get("token") || undefined];
  return parameter ? (
    <ConsolePage key={key ?? token} room={parameter} linkKey={key} linkToken={token} />
  ) : (
    <HomePage key={key} linkKey={key} />
  );
}
