// SimpleWebAuthn throws on whatever is wrong with a response. These answer undefined instead.
import { relyingParty } from '../../../platform/relying-party';
import type { Parsed } from '../../../shared/api/contract';
import { nonceOf } from './challenges';
import type { Passkey } from './passkey-store';

/** ES256, Ed25519 and RS256, by their COSE numbers. */
export const ALGORITHMS = [-7, -8, -257];

// Large, and few requests need it.
const library = () =>
  Promise.all([import('@simplewebauthn/server'), import('@simplewebauthn/server/helpers')]);

function expectations(expectedChallenge: string) {
  const { id, origin } = relyingParty();
  return { expectedChallenge, expectedRPID: id, expectedOrigin: origin };
}

export async function verifyNewPasskey(
  body: Parsed<'POST /v1/account/passkeys', 'body'>,
  memberId: number,
  now: Date,
) {
  const [{ verifyRegistrationResponse }, helpers] = await library();
  try {
    const { challenge } = helpers.decodeClientDataJSON(body.response.clientDataJSON);
    const nonce = nonceOf(challenge, `add for ${memberId}`, now);
    const attestation = helpers.decodeAttestationObject(
      helpers.isoBase64URL.toBuffer(body.response.attestationObject),
    );
    // We ask for no certificates, and checking one would fetch the revocation list that it names.
    const isPlain =
      ['none', 'packed'].includes(attestation.get('fmt')) && !attestation.get('attStmt').get('x5c');
    if (!nonce || !isPlain) return undefined;
    const { registrationInfo } = await verifyRegistrationResponse({
      response: { ...body, clientExtensionResults: {} },
      supportedAlgorithmIDs: ALGORITHMS,
      ...expectations(challenge),
    });
    return registrationInfo && { nonce, credential: registrationInfo.credential };
  } catch {
    return undefined;
  }
}

export async function verifySignature(
  body: Parsed<'POST /v1/auth/passkey', 'body'>,
  { credential_id, public_key, counter }: Passkey,
  now: Date,
) {
  const [{ verifyAuthenticationResponse }, helpers] = await library();
  try {
    const { challenge } = helpers.decodeClientDataJSON(body.response.clientDataJSON);
    const nonce = nonceOf(challenge, 'sign in', now);
    if (!nonce) return undefined;
    const publicKey = helpers.isoBase64URL.toBuffer(public_key);
    const { verified, authenticationInfo } = await verifyAuthenticationResponse({
      response: { ...body, clientExtensionResults: {} },
      credential: { id: credential_id, publicKey, counter },
      ...expectations(challenge),
    });
    return verified ? { nonce, counter: authenticationInfo.newCounter } : undefined;
  } catch {
    return undefined;
  }
}
