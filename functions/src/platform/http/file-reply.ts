import type { Request, Response } from 'express';

/** What a handler returns for a call that `produces` a file. */
export class FileReply {
  constructor(
    private readonly bytes: Buffer,
    private readonly contentType: string,
    /** Makes it a download. */
    private readonly name?: string,
  ) {}

  /** Safari plays sound only from a server that answers ranges. */
  send(request: Request, response: Response): void {
    const { bytes } = this;
    if (this.name) response.attachment(this.name);
    response.type(this.contentType).set('Accept-Ranges', 'bytes');
    const ranges = request.range(bytes.length);
    const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
    if (range) {
      response
        .status(206)
        .set('Content-Range', `bytes ${range.start}-${range.end}/${bytes.length}`);
    }
    response.send(range ? bytes.subarray(range.start, range.end + 1) : bytes);
  }
}
