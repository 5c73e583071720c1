import { LocateFixed } from 'lucide-react';
import { useState } from 'react';
import { t } from '@shared/i18n/translate';
import { Button } from '@/components/ui/button';
import { Spinner } from '@/components/ui/states';
import type { Point } from '@shared/points';

/** Each is a `msg`. */
export interface GpsMessages {
  unsupported: string;
  failed: string;
}

const OPTIONS = { enableHighAccuracy: true, timeout: 10_000, maximumAge: 30_000 };

interface Props {
  messages: GpsMessages;
  onFound: (point: Point) => void;
  onError: (message: string) => void;
}

export function GpsButton({ messages, onFound, onError }: Props) {
  const [isLocating, setLocating] = useState(false);

  function locate() {
    if (!navigator.geolocation) return onError(t(messages.unsupported));
    setLocating(true);
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => {
        setLocating(false);
        onFound({ lat: coords.latitude, lon: coords.longitude });
      },
      () => {
        setLocating(false);
        onError(t(messages.failed));
      },
      OPTIONS,
    );
  }

  return (
    <Button variant="outline" size="sm" onClick={locate}>
      {isLocating ? <Spinner boxSize="4" /> : <LocateFixed />} {t('Use GPS')}
    </Button>
  );
}
