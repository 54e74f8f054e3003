import { useCall } from "../api/useCall";

/** A QR code, dark on white in either theme. It stays blank if the server cannot draw it: show the text too. */
export function QRImage({ text, label }: { text: string; label: string }) {
  const code = useCall("qr", { body: { text } }).data;
  const size = code?.size ?? 1;
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shape-rendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      {code && <path d={code.path} fill="#141918" />}
    </svg>
  );
}
