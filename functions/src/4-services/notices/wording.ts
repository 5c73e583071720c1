// A name always comes last, so that direction marks in it cannot turn our words around.

export const newMatchLine = (name: string) => `You matched with ${name}`;

export function unreadLine(name: string, unread: number): string {
  return `${unread} unread ${unread === 1 ? 'message' : 'messages'} from ${name}`;
}

export const chatPath = (matchId: number) => `/chat/${matchId}`;

export const likesLine = (likes: number) =>
  likes === 1 ? 'Someone likes you' : `${likes} people like you`;

export const LIKES_PATH = '/likes';
