import type { ClientSecretCreateParams } from 'openai/resources/realtime/client-secrets';
import { WebSocketServer, type WebSocket } from 'ws';
import { sendJson } from '../stand-in/faults';
import type { StandIn } from '../stand-in/stand-in';
import { createRealtimeSession, type ScriptedTurn } from './session';

/** Adds the Realtime API's secrets and socket to a stand-in. Each secret opens one session. */
export function addRealtime(standIn: StandIn, script: ScriptedTurn[] = []) {
  const minted: ClientSecretCreateParams[] = [];
  const secrets = new Set<string>();
  const calls: (ReturnType<typeof createRealtimeSession> & { socket: WebSocket; url: string })[] =
    [];

  standIn.route('/realtime/client_secrets', ({ body }, response) => {
    const asked = body as ClientSecretCreateParams;
    const value = `ek_${minted.push(asked)}`;
    secrets.add(`openai-insecure-api-key.${value}`);
    sendJson(response, 200, { value, expires_at: Date.now() / 1000 + 60, session: asked.session });
  });

  const server = new WebSocketServer({
    server: standIn.server,
    path: '/v1/realtime',
    handleProtocols: (offered) => [...offered].some((name) => secrets.delete(name)) && 'realtime',
  });
  server.on('connection', (socket, request) => {
    let events = 0;
    const session = createRealtimeSession(script, (event) =>
      socket.send(JSON.stringify({ ...event, event_id: `event_${++events}` })),
    );
    calls.push({ ...session, socket, url: request.url! });
    socket.on('message', (data) => session.receive(JSON.parse(String(data))));
    session.emit({ type: 'session.created', session: { type: 'realtime' } });
  });

  return {
    minted,
    calls,
    script,
    /** An open socket would keep the stand-in from closing. */
    close: () => server.clients.forEach((socket) => socket.terminate()),
  };
}
