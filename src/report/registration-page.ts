import { htmlText } from "./html-text.ts";

/** The form that hands an App's manifest to GitHub. It loads nothing from anywhere. */
export function renderRegistrationPage(formUrl: string, manifest: object): string {
  const json = htmlText(JSON.stringify(manifest, null, 2));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Register the ordergate App</title>
<body style="font: 1rem/1.5 system-ui; max-width: 42rem; margin: 3rem auto; padding: 0 1rem">
<h1>Register the ordergate App</h1>
<p>GitHub will ask you to confirm the name. The App's key then goes to the command that is waiting in your terminal.</p>
<form method="post" action="${htmlText(formUrl)}">
<input type="hidden" name="manifest" value="${json}">
<button style="font: inherit; padding: 0.4rem 1rem">Continue on GitHub</button>
</form>
<pre>${json}</pre>
</body>
</html>
`;
}
