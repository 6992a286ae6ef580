import { createRoot } from "react-dom/client";
import { request } from "./api.ts";
import { Approvals } from "./approvals.tsx";
import { Chat } from "./chat.tsx";

// The thread's id is in the address, so a reload goes on with the same conversation.
location.hash ||= crypto.randomUUID();
const id = location.hash.slice(1);
await request("customer-1", "/threads", { id });
const { items } = await (await request("customer-1", `/threads/${id}/messages?format=ai-sdk`)).json();

createRoot(document.body.appendChild(document.createElement("main"))).render(
  <>
    <Chat user="customer-1" id={id} history={items} />
    <Approvals user="supervisor-1" />
  </>,
);
