// Generated from mien/audio/Spectrum.hx. Do not edit.
#pragma once

#include "mien/support.hpp"

MIEN_EXACT_BEGIN
namespace mien {

/// The power spectrum of a stretch of sound, under a Hann window and padded to a power of two.
class MIEN_CLASS_API Spectrum {
public:
    /// How many samples it takes.
    int length() const { return length_; }

    /// How many bins lie below half the sample rate.
    int bins() const { return bins_; }

    void prepare(int samples);

    /// `ring` holds `length` samples. Each pair of them is one complex number, which halves the work.
    void transform(const Array<double>& ring, int oldest);

    /// For a bin from 1 up to `bins`, after `transform`.
    double power(int bin) const;

private:
    Array<double> window_ = Array<double>::zeros(0);
    Array<double> cosines_ = Array<double>::zeros(0);
    Array<double> sines_ = Array<double>::zeros(0);
    Array<double> real_ = Array<double>::zeros(0);
    Array<double> imaginary_ = Array<double>::zeros(0);
    Array<int> reversed_;
    int length_ = 0;
    int bins_ = 0;

    void combine(int first, int span, double cosine, double sine);
};

}  // namespace mien
MIEN_EXACT_END
