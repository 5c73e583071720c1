import { useParams } from 'react-router-dom';
import { parseId } from '@/lib/parse-id';
import { LikerPage } from './liker-page';
import { LikesList } from './likes-list';

export function LikesPage() {
  const id = parseId(useParams().id);
  return id === undefined ? <LikesList /> : <LikerPage id={id} />;
}
