import "./parts/parts.css";
import { route } from "../router";
import { ConsolePage } from "./console/ConsolePage";
import { HomePage } from "./home/HomePage";

/** `#/host` lists rooms and opens new ones; `#/host/{id}` runs one. */
export function HostPage() {
  const { parameter, query } = route.value;
  const secret = query.get(parameter ? "token" : "key") || undefined;
  return parameter ? (
    <ConsolePage key={secret} room={parameter} linkToken={secret} />
  ) : (
    <HomePage key={secret} linkKey={secret} />
  );
}
