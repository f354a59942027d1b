// A certified OpenID provider on loopback, for one client and one person. It prints its issuer when ready.
import { createServer } from "node:http";
import Provider from "oidc-provider";

const [client_id, client_secret, callback, email] = process.argv.slice(2);
const server = createServer();
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const issuer = `http://127.0.0.1:${server.address().port}`;
const provider = new Provider(issuer, {
  clients: [{ client_id, client_secret, redirect_uris: [callback] }],
  claims: { email: ["email", "email_verified"] },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, email, email_verified: sub === "verified" }) }),
});
server.on("request", provider.callback());
console.log(issuer);
