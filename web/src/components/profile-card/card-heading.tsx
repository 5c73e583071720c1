import { chakra, Flex } from '@chakra-ui/react';
import { BadgeCheck, Heart, MapPin } from 'lucide-react';
import { Name } from '@/components/ui/member-text';
import { Badge } from '@/components/ui/surfaces';
import { isolated } from '@/lib/format';
import { FILTER_LABELS, INTENT_LABELS } from '@/lib/labels';
import { tripLabel } from '@/lib/trip-label';
import { useUnits } from '@/lib/use-units';
import type { CardProfile } from './card-profile';

export function CardHeading({ profile }: { profile: CardProfile }) {
  const { distance } = useUnits();
  const away =
    typeof profile.distance_km === 'number' && `about ${distance(profile.distance_km)} away`;
  const place = [profile.trip ? tripLabel(profile.trip) : profile.town, away]
    .filter(Boolean)
    .join(' · ');
  const about = [profile.work, profile.pronouns]
    .flatMap((text) => (text ? isolated(text) : []))
    .join(' · ');
  return (
    <>
      <chakra.h2
        textStyle="title"
        overflowWrap="anywhere"
        overflow="clip"
        overflowClipMargin="0.2em"
      >
        <Name of={profile} />
        {profile.age !== null && `, ${profile.age}`}
      </chakra.h2>
      {about && (
        <chakra.p mt="1" fontWeight="medium" lineClamp={2} overflowWrap="anywhere">
          {about}
        </chakra.p>
      )}
      {place && (
        <Flex align="center" gap="1.5" mt="1.5" fontSize="sm">
          <MapPin size={16} style={{ flexShrink: 0 }} /> {place}
        </Flex>
      )}
    </>
  );
}

const ACTIVITY_LABELS = {
  today: 'Active today',
  this_week: 'Active this week',
  this_month: 'Active this month',
};

export function CardBadges({ profile }: { profile: CardProfile }) {
  const missed = profile.missed_filters ?? [];
  return (
    <Flex wrap="wrap" gap="2" _empty={{ display: 'none' }}>
      {profile.liked_me && (
        <Badge tone="accent">
          <Heart fill="currentColor" /> {profile.matched ? 'You matched' : 'Likes you'}
        </Badge>
      )}
      {profile.verification_badge && (
        <Badge tone="success">
          <BadgeCheck /> Verified
        </Badge>
      )}
      {profile.activity && (
        <Badge tone={profile.activity === 'today' ? 'success' : 'neutral'}>
          {ACTIVITY_LABELS[profile.activity]}
        </Badge>
      )}
      {profile.intent && <Badge>{INTENT_LABELS[profile.intent].onCard}</Badge>}
      {profile.invented && <Badge>Invented</Badge>}
      {missed.length > 0 && !profile.matched && (
        <Badge tone="warning">
          Outside your filters: {missed.map((name) => FILTER_LABELS[name]).join(', ')}
        </Badge>
      )}
    </Flex>
  );
}
