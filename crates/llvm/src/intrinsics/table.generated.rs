// Generated from LLVM 22 by `cargo xtask tables`. Do not edit.
static ENTRIES: &str = "\
abs - 0 0;acos - 1 1;addressofreturnaddress - 2 2;adjust.trampoline - 3 3;alloc.token.id - 4 4;\
allow.runtime.check - 5 5;allow.sanitize.address - 6 5;allow.sanitize.hwaddress - 6 5;allow.sanitize.memory - 6 5;\
allow.sanitize.thread - 6 5;allow.ubsan.check - 7 6;amdgcn.add.max.i32 - 8 7;amdgcn.add.max.u32 - 8 7;\
amdgcn.add.min.i32 - 8 7;amdgcn.add.min.u32 - 8 7;amdgcn.addrspacecast.nonnull - 9 1;amdgcn.alignbyte - 10 1;\
amdgcn.ashr.pk.i8.i32 - 11 8;amdgcn.ashr.pk.u8.i32 - 11 8;amdgcn.ballot u 12 9;amdgcn.bitop3 - 13 7;\
amdgcn.buffer.wbinvl1 - 14 10;amdgcn.buffer.wbinvl1.sc - 14 10;amdgcn.buffer.wbinvl1.vol - 14 10;\
amdgcn.call.whole.wave d 15 11;amdgcn.class - 16 8;amdgcn.cluster.id.x - 17 12;amdgcn.cluster.id.y - 17 12;\
amdgcn.cluster.id.z - 17 12;amdgcn.cluster.load.async.to.lds.b128 - 18 13;amdgcn.cluster.load.async.to.lds.b32 - 18 13;\
amdgcn.cluster.load.async.to.lds.b64 - 18 13;amdgcn.cluster.load.async.to.lds.b8 - 18 13;\
amdgcn.cluster.load.b128 - 19 14;amdgcn.cluster.load.b32 - 19 14;amdgcn.cluster.load.b64 - 19 14;\
amdgcn.cluster.workgroup.flat.id u 17 15;amdgcn.cluster.workgroup.id.x u 17 12;amdgcn.cluster.workgroup.id.y u 17 12;\
amdgcn.cluster.workgroup.id.z u 17 12;amdgcn.cluster.workgroup.max.flat.id u 17 15;\
amdgcn.cluster.workgroup.max.id.x u 17 12;amdgcn.cluster.workgroup.max.id.y u 17 12;\
amdgcn.cluster.workgroup.max.id.z u 17 12;amdgcn.cooperative.atomic.load.16x8B - 20 16;\
amdgcn.cooperative.atomic.load.32x4B - 21 16;amdgcn.cooperative.atomic.load.8x16B - 22 16;\
amdgcn.cooperative.atomic.store.16x8B - 23 17;amdgcn.cooperative.atomic.store.32x4B - 24 17;\
amdgcn.cooperative.atomic.store.8x16B - 25 17;amdgcn.cos - 1 8;amdgcn.cs.chain - 26 18;amdgcn.cubeid - 27 8;\
amdgcn.cubema - 27 8;amdgcn.cubesc - 27 8;amdgcn.cubetc - 27 8;amdgcn.cvt.f16.bf8 - 28 19;amdgcn.cvt.f16.fp8 - 28 20;\
amdgcn.cvt.f32.bf8 - 29 20;amdgcn.cvt.f32.fp8 - 29 20;amdgcn.cvt.f32.fp8.e5m3 - 29 20;amdgcn.cvt.off.f32.i4 - 30 8;\
amdgcn.cvt.pk.bf8.f16 - 31 8;amdgcn.cvt.pk.bf8.f32 - 32 7;amdgcn.cvt.pk.f16.bf8 - 33 8;amdgcn.cvt.pk.f16.fp8 - 33 8;\
amdgcn.cvt.pk.f32.bf8 - 34 19;amdgcn.cvt.pk.f32.fp8 - 34 19;amdgcn.cvt.pk.fp8.f16 - 31 8;amdgcn.cvt.pk.fp8.f32 - 32 7;\
amdgcn.cvt.pk.fp8.f32.e5m3 - 32 7;amdgcn.cvt.pk.i16 - 35 8;amdgcn.cvt.pk.u16 - 35 8;amdgcn.cvt.pk.u8.f32 - 36 8;\
amdgcn.cvt.pknorm.i16 - 37 8;amdgcn.cvt.pknorm.u16 - 37 8;amdgcn.cvt.pkrtz - 38 8;\
amdgcn.cvt.scale.pk16.bf16.bf6 - 39 21;amdgcn.cvt.scale.pk16.bf16.fp6 - 39 21;amdgcn.cvt.scale.pk16.f16.bf6 - 40 21;\
amdgcn.cvt.scale.pk16.f16.fp6 - 40 21;amdgcn.cvt.scale.pk16.f32.bf6 - 41 21;amdgcn.cvt.scale.pk16.f32.fp6 - 41 21;\
amdgcn.cvt.scale.pk8.bf16.bf8 - 42 21;amdgcn.cvt.scale.pk8.bf16.fp4 - 43 21;amdgcn.cvt.scale.pk8.bf16.fp8 - 42 21;\
amdgcn.cvt.scale.pk8.f16.bf8 - 44 21;amdgcn.cvt.scale.pk8.f16.fp4 - 45 21;amdgcn.cvt.scale.pk8.f16.fp8 - 44 21;\
amdgcn.cvt.scale.pk8.f32.bf8 - 46 21;amdgcn.cvt.scale.pk8.f32.fp4 - 47 21;amdgcn.cvt.scale.pk8.f32.fp8 - 46 21;\
amdgcn.cvt.scalef32.2xpk16.bf6.f32 - 48 8;amdgcn.cvt.scalef32.2xpk16.fp6.f32 - 48 8;amdgcn.cvt.scalef32.f16.bf8 - 49 22;\
amdgcn.cvt.scalef32.f16.fp8 - 49 22;amdgcn.cvt.scalef32.f32.bf8 - 50 23;amdgcn.cvt.scalef32.f32.fp8 - 50 23;\
amdgcn.cvt.scalef32.pk.bf16.bf8 - 51 24;amdgcn.cvt.scalef32.pk.bf16.fp4 - 52 23;amdgcn.cvt.scalef32.pk.bf16.fp8 - 51 24;\
amdgcn.cvt.scalef32.pk.bf8.bf16 - 53 7;amdgcn.cvt.scalef32.pk.bf8.f16 - 54 7;amdgcn.cvt.scalef32.pk.bf8.f32 - 55 25;\
amdgcn.cvt.scalef32.pk.f16.bf8 - 56 24;amdgcn.cvt.scalef32.pk.f16.fp4 - 57 23;amdgcn.cvt.scalef32.pk.f16.fp8 - 56 24;\
amdgcn.cvt.scalef32.pk.f32.bf8 - 58 24;amdgcn.cvt.scalef32.pk.f32.fp4 - 59 23;amdgcn.cvt.scalef32.pk.f32.fp8 - 58 24;\
amdgcn.cvt.scalef32.pk.fp4.bf16 - 60 26;amdgcn.cvt.scalef32.pk.fp4.f16 - 61 26;amdgcn.cvt.scalef32.pk.fp4.f32 - 62 27;\
amdgcn.cvt.scalef32.pk.fp8.bf16 - 53 7;amdgcn.cvt.scalef32.pk.fp8.f16 - 54 7;amdgcn.cvt.scalef32.pk.fp8.f32 - 55 25;\
amdgcn.cvt.scalef32.pk16.bf6.bf16 - 63 8;amdgcn.cvt.scalef32.pk16.bf6.f16 - 64 8;\
amdgcn.cvt.scalef32.pk16.bf6.f32 - 65 8;amdgcn.cvt.scalef32.pk16.fp6.bf16 - 63 8;\
amdgcn.cvt.scalef32.pk16.fp6.f16 - 64 8;amdgcn.cvt.scalef32.pk16.fp6.f32 - 65 8;\
amdgcn.cvt.scalef32.pk32.bf16.bf6 - 66 8;amdgcn.cvt.scalef32.pk32.bf16.fp6 - 66 8;\
amdgcn.cvt.scalef32.pk32.bf6.bf16 - 67 8;amdgcn.cvt.scalef32.pk32.bf6.f16 - 68 8;\
amdgcn.cvt.scalef32.pk32.f16.bf6 - 69 8;amdgcn.cvt.scalef32.pk32.f16.fp6 - 69 8;amdgcn.cvt.scalef32.pk32.f32.bf6 - 70 8;\
amdgcn.cvt.scalef32.pk32.f32.fp6 - 70 8;amdgcn.cvt.scalef32.pk32.fp6.bf16 - 67 8;\
amdgcn.cvt.scalef32.pk32.fp6.f16 - 68 8;amdgcn.cvt.scalef32.pk8.bf8.bf16 - 71 8;amdgcn.cvt.scalef32.pk8.bf8.f16 - 72 8;\
amdgcn.cvt.scalef32.pk8.bf8.f32 - 73 8;amdgcn.cvt.scalef32.pk8.fp4.bf16 - 74 8;amdgcn.cvt.scalef32.pk8.fp4.f16 - 75 8;\
amdgcn.cvt.scalef32.pk8.fp4.f32 - 76 8;amdgcn.cvt.scalef32.pk8.fp8.bf16 - 71 8;amdgcn.cvt.scalef32.pk8.fp8.f16 - 72 8;\
amdgcn.cvt.scalef32.pk8.fp8.f32 - 73 8;amdgcn.cvt.scalef32.sr.bf8.bf16 - 77 27;amdgcn.cvt.scalef32.sr.bf8.f16 - 78 27;\
amdgcn.cvt.scalef32.sr.bf8.f32 - 79 27;amdgcn.cvt.scalef32.sr.fp8.bf16 - 77 27;amdgcn.cvt.scalef32.sr.fp8.f16 - 78 27;\
amdgcn.cvt.scalef32.sr.fp8.f32 - 79 27;amdgcn.cvt.scalef32.sr.pk.fp4.bf16 - 80 27;\
amdgcn.cvt.scalef32.sr.pk.fp4.f16 - 81 27;amdgcn.cvt.scalef32.sr.pk.fp4.f32 - 82 27;\
amdgcn.cvt.scalef32.sr.pk16.bf6.bf16 - 83 8;amdgcn.cvt.scalef32.sr.pk16.bf6.f16 - 84 8;\
amdgcn.cvt.scalef32.sr.pk16.bf6.f32 - 85 8;amdgcn.cvt.scalef32.sr.pk16.fp6.bf16 - 83 8;\
amdgcn.cvt.scalef32.sr.pk16.fp6.f16 - 84 8;amdgcn.cvt.scalef32.sr.pk16.fp6.f32 - 85 8;\
amdgcn.cvt.scalef32.sr.pk32.bf6.bf16 - 86 8;amdgcn.cvt.scalef32.sr.pk32.bf6.f16 - 87 8;\
amdgcn.cvt.scalef32.sr.pk32.bf6.f32 - 88 8;amdgcn.cvt.scalef32.sr.pk32.fp6.bf16 - 86 8;\
amdgcn.cvt.scalef32.sr.pk32.fp6.f16 - 87 8;amdgcn.cvt.scalef32.sr.pk32.fp6.f32 - 88 8;\
amdgcn.cvt.scalef32.sr.pk8.bf8.bf16 - 89 8;amdgcn.cvt.scalef32.sr.pk8.bf8.f16 - 90 8;\
amdgcn.cvt.scalef32.sr.pk8.bf8.f32 - 91 8;amdgcn.cvt.scalef32.sr.pk8.fp4.bf16 - 92 8;\
amdgcn.cvt.scalef32.sr.pk8.fp4.f16 - 93 8;amdgcn.cvt.scalef32.sr.pk8.fp4.f32 - 94 8;\
amdgcn.cvt.scalef32.sr.pk8.fp8.bf16 - 89 8;amdgcn.cvt.scalef32.sr.pk8.fp8.f16 - 90 8;\
amdgcn.cvt.scalef32.sr.pk8.fp8.f32 - 91 8;amdgcn.cvt.sr.bf16.f32 - 95 7;amdgcn.cvt.sr.bf8.f16 - 96 26;\
amdgcn.cvt.sr.bf8.f32 - 97 7;amdgcn.cvt.sr.f16.f32 - 98 7;amdgcn.cvt.sr.fp8.f16 - 96 26;amdgcn.cvt.sr.fp8.f32 - 97 7;\
amdgcn.cvt.sr.fp8.f32.e5m3 - 97 7;amdgcn.cvt.sr.pk.bf16.f32 - 99 8;amdgcn.cvt.sr.pk.f16.f32 - 100 8;amdgcn.dead d 101 2;\
amdgcn.dispatch.id - 102 12;amdgcn.dispatch.ptr - 103 28;amdgcn.div.fixup - 104 8;amdgcn.div.fmas - 105 8;\
amdgcn.div.scale - 106 24;amdgcn.dot4.f32.bf8.bf8 - 107 8;amdgcn.dot4.f32.bf8.fp8 - 107 8;\
amdgcn.dot4.f32.fp8.bf8 - 107 8;amdgcn.dot4.f32.fp8.fp8 - 107 8;amdgcn.ds.add.gs.reg.rtn - 108 29;\
amdgcn.ds.append - 109 30;amdgcn.ds.atomic.async.barrier.arrive.b64 - 110 31;\
amdgcn.ds.atomic.barrier.arrive.rtn.b64 - 111 32;amdgcn.ds.bpermute - 112 33;amdgcn.ds.bpermute.fi.b32 - 112 33;\
amdgcn.ds.bvh.stack.push4.pop1.rtn - 113 34;amdgcn.ds.bvh.stack.push8.pop1.rtn - 114 34;\
amdgcn.ds.bvh.stack.push8.pop2.rtn - 115 34;amdgcn.ds.bvh.stack.rtn - 113 34;amdgcn.ds.consume - 109 30;\
amdgcn.ds.gws.barrier - 116 35;amdgcn.ds.gws.init - 116 36;amdgcn.ds.gws.sema.br - 116 35;amdgcn.ds.gws.sema.p - 117 35;\
amdgcn.ds.gws.sema.release.all - 117 35;amdgcn.ds.gws.sema.v - 117 35;amdgcn.ds.load.tr16.b128 d 118 37;\
amdgcn.ds.load.tr4.b64 d 118 37;amdgcn.ds.load.tr6.b96 d 118 37;amdgcn.ds.load.tr8.b64 d 118 37;\
amdgcn.ds.ordered.add d 119 38;amdgcn.ds.ordered.swap d 119 38;amdgcn.ds.permute - 112 33;\
amdgcn.ds.read.tr16.b64 d 118 37;amdgcn.ds.read.tr4.b64 d 118 37;amdgcn.ds.read.tr6.b96 d 118 37;\
amdgcn.ds.read.tr8.b64 d 118 37;amdgcn.ds.sub.gs.reg.rtn - 108 29;amdgcn.ds.swizzle d 112 39;amdgcn.else d 120 40;\
amdgcn.end.cf - 121 40;amdgcn.endpgm - 14 41;amdgcn.exp - 122 42;amdgcn.exp.compr - 123 43;amdgcn.exp.row - 124 44;\
amdgcn.exp2 - 1 8;amdgcn.fcmp u 125 45;amdgcn.fdiv.fast - 126 8;amdgcn.fdot2 - 127 7;amdgcn.fdot2.bf16.bf16 - 128 8;\
amdgcn.fdot2.f16.f16 - 129 8;amdgcn.fdot2.f32.bf16 - 130 7;amdgcn.fdot2c.f32.bf16 - 130 7;\
amdgcn.flat.atomic.fmax.num d 131 46;amdgcn.flat.atomic.fmin.num d 131 46;amdgcn.flat.load.monitor.b128 - 132 14;\
amdgcn.flat.load.monitor.b32 - 132 14;amdgcn.flat.load.monitor.b64 - 132 14;amdgcn.flat.prefetch - 133 47;\
amdgcn.fma.legacy - 27 8;amdgcn.fmad.ftz - 104 8;amdgcn.fmed3 - 104 8;amdgcn.fmul.legacy - 126 8;amdgcn.fract - 1 8;\
amdgcn.frexp.exp - 134 8;amdgcn.frexp.mant - 1 8;amdgcn.global.atomic.fmax.num d 131 46;\
amdgcn.global.atomic.fmin.num d 131 46;amdgcn.global.atomic.ordered.add.b64 d 135 46;\
amdgcn.global.load.async.to.lds.b128 - 136 13;amdgcn.global.load.async.to.lds.b32 - 136 13;\
amdgcn.global.load.async.to.lds.b64 - 136 13;amdgcn.global.load.async.to.lds.b8 - 136 13;amdgcn.global.load.lds - 18 48;\
amdgcn.global.load.monitor.b128 - 137 14;amdgcn.global.load.monitor.b32 - 137 14;\
amdgcn.global.load.monitor.b64 - 137 14;amdgcn.global.load.tr.b128 d 138 37;amdgcn.global.load.tr.b64 d 138 37;\
amdgcn.global.load.tr4.b64 d 138 37;amdgcn.global.load.tr6.b96 d 138 37;amdgcn.global.prefetch - 139 47;\
amdgcn.global.store.async.from.lds.b128 - 136 49;amdgcn.global.store.async.from.lds.b32 - 136 49;\
amdgcn.global.store.async.from.lds.b64 - 136 49;amdgcn.global.store.async.from.lds.b8 - 136 49;\
amdgcn.groupstaticsize - 17 12;amdgcn.icmp u 140 45;amdgcn.if d 141 40;amdgcn.if.break u 142 50;\
amdgcn.iglp.opt - 117 51;amdgcn.image.atomic.add.1d d 143 52;amdgcn.image.atomic.add.1darray d 144 53;\
amdgcn.image.atomic.add.2d d 144 53;amdgcn.image.atomic.add.2darray d 145 54;\
amdgcn.image.atomic.add.2darraymsaa d 146 55;amdgcn.image.atomic.add.2dmsaa d 145 54;\
amdgcn.image.atomic.add.3d d 145 54;amdgcn.image.atomic.add.cube d 145 54;amdgcn.image.atomic.add.flt.1d d 147 52;\
amdgcn.image.atomic.add.flt.1darray d 148 53;amdgcn.image.atomic.add.flt.2d d 148 53;\
amdgcn.image.atomic.add.flt.2darray d 149 54;amdgcn.image.atomic.add.flt.2darraymsaa d 150 55;\
amdgcn.image.atomic.add.flt.2dmsaa d 149 54;amdgcn.image.atomic.add.flt.3d d 149 54;\
amdgcn.image.atomic.add.flt.cube d 149 54;amdgcn.image.atomic.and.1d d 143 52;amdgcn.image.atomic.and.1darray d 144 53;\
amdgcn.image.atomic.and.2d d 144 53;amdgcn.image.atomic.and.2darray d 145 54;\
amdgcn.image.atomic.and.2darraymsaa d 146 55;amdgcn.image.atomic.and.2dmsaa d 145 54;\
amdgcn.image.atomic.and.3d d 145 54;amdgcn.image.atomic.and.cube d 145 54;amdgcn.image.atomic.cmpswap.1d d 151 53;\
amdgcn.image.atomic.cmpswap.1darray d 152 54;amdgcn.image.atomic.cmpswap.2d d 152 54;\
amdgcn.image.atomic.cmpswap.2darray d 153 55;amdgcn.image.atomic.cmpswap.2darraymsaa d 154 56;\
amdgcn.image.atomic.cmpswap.2dmsaa d 153 55;amdgcn.image.atomic.cmpswap.3d d 153 55;\
amdgcn.image.atomic.cmpswap.cube d 153 55;amdgcn.image.atomic.dec.1d d 143 52;amdgcn.image.atomic.dec.1darray d 144 53;\
amdgcn.image.atomic.dec.2d d 144 53;amdgcn.image.atomic.dec.2darray d 145 54;\
amdgcn.image.atomic.dec.2darraymsaa d 146 55;amdgcn.image.atomic.dec.2dmsaa d 145 54;\
amdgcn.image.atomic.dec.3d d 145 54;amdgcn.image.atomic.dec.cube d 145 54;amdgcn.image.atomic.fmax.1d d 147 52;\
amdgcn.image.atomic.fmax.1darray d 148 53;amdgcn.image.atomic.fmax.2d d 148 53;\
amdgcn.image.atomic.fmax.2darray d 149 54;amdgcn.image.atomic.fmax.2darraymsaa d 150 55;\
amdgcn.image.atomic.fmax.2dmsaa d 149 54;amdgcn.image.atomic.fmax.3d d 149 54;amdgcn.image.atomic.fmax.cube d 149 54;\
amdgcn.image.atomic.fmin.1d d 147 52;amdgcn.image.atomic.fmin.1darray d 148 53;amdgcn.image.atomic.fmin.2d d 148 53;\
amdgcn.image.atomic.fmin.2darray d 149 54;amdgcn.image.atomic.fmin.2darraymsaa d 150 55;\
amdgcn.image.atomic.fmin.2dmsaa d 149 54;amdgcn.image.atomic.fmin.3d d 149 54;amdgcn.image.atomic.fmin.cube d 149 54;\
amdgcn.image.atomic.inc.1d d 143 52;amdgcn.image.atomic.inc.1darray d 144 53;amdgcn.image.atomic.inc.2d d 144 53;\
amdgcn.image.atomic.inc.2darray d 145 54;amdgcn.image.atomic.inc.2darraymsaa d 146 55;\
amdgcn.image.atomic.inc.2dmsaa d 145 54;amdgcn.image.atomic.inc.3d d 145 54;amdgcn.image.atomic.inc.cube d 145 54;\
amdgcn.image.atomic.max.flt.1d d 147 52;amdgcn.image.atomic.max.flt.1darray d 148 53;\
amdgcn.image.atomic.max.flt.2d d 148 53;amdgcn.image.atomic.max.flt.2darray d 149 54;\
amdgcn.image.atomic.max.flt.2darraymsaa d 150 55;amdgcn.image.atomic.max.flt.2dmsaa d 149 54;\
amdgcn.image.atomic.max.flt.3d d 149 54;amdgcn.image.atomic.max.flt.cube d 149 54;\
amdgcn.image.atomic.min.flt.1d d 147 52;amdgcn.image.atomic.min.flt.1darray d 148 53;\
amdgcn.image.atomic.min.flt.2d d 148 53;amdgcn.image.atomic.min.flt.2darray d 149 54;\
amdgcn.image.atomic.min.flt.2darraymsaa d 150 55;amdgcn.image.atomic.min.flt.2dmsaa d 149 54;\
amdgcn.image.atomic.min.flt.3d d 149 54;amdgcn.image.atomic.min.flt.cube d 149 54;amdgcn.image.atomic.or.1d d 143 52;\
amdgcn.image.atomic.or.1darray d 144 53;amdgcn.image.atomic.or.2d d 144 53;amdgcn.image.atomic.or.2darray d 145 54;\
amdgcn.image.atomic.or.2darraymsaa d 146 55;amdgcn.image.atomic.or.2dmsaa d 145 54;amdgcn.image.atomic.or.3d d 145 54;\
amdgcn.image.atomic.or.cube d 145 54;amdgcn.image.atomic.pk.add.bf16.1d d 147 52;\
amdgcn.image.atomic.pk.add.bf16.1darray d 148 53;amdgcn.image.atomic.pk.add.bf16.2d d 148 53;\
amdgcn.image.atomic.pk.add.bf16.2darray d 149 54;amdgcn.image.atomic.pk.add.bf16.2darraymsaa d 150 55;\
amdgcn.image.atomic.pk.add.bf16.2dmsaa d 149 54;amdgcn.image.atomic.pk.add.bf16.3d d 149 54;\
amdgcn.image.atomic.pk.add.bf16.cube d 149 54;amdgcn.image.atomic.pk.add.f16.1d d 147 52;\
amdgcn.image.atomic.pk.add.f16.1darray d 148 53;amdgcn.image.atomic.pk.add.f16.2d d 148 53;\
amdgcn.image.atomic.pk.add.f16.2darray d 149 54;amdgcn.image.atomic.pk.add.f16.2darraymsaa d 150 55;\
amdgcn.image.atomic.pk.add.f16.2dmsaa d 149 54;amdgcn.image.atomic.pk.add.f16.3d d 149 54;\
amdgcn.image.atomic.pk.add.f16.cube d 149 54;amdgcn.image.atomic.smax.1d d 143 52;\
amdgcn.image.atomic.smax.1darray d 144 53;amdgcn.image.atomic.smax.2d d 144 53;\
amdgcn.image.atomic.smax.2darray d 145 54;amdgcn.image.atomic.smax.2darraymsaa d 146 55;\
amdgcn.image.atomic.smax.2dmsaa d 145 54;amdgcn.image.atomic.smax.3d d 145 54;amdgcn.image.atomic.smax.cube d 145 54;\
amdgcn.image.atomic.smin.1d d 143 52;amdgcn.image.atomic.smin.1darray d 144 53;amdgcn.image.atomic.smin.2d d 144 53;\
amdgcn.image.atomic.smin.2darray d 145 54;amdgcn.image.atomic.smin.2darraymsaa d 146 55;\
amdgcn.image.atomic.smin.2dmsaa d 145 54;amdgcn.image.atomic.smin.3d d 145 54;amdgcn.image.atomic.smin.cube d 145 54;\
amdgcn.image.atomic.sub.1d d 143 52;amdgcn.image.atomic.sub.1darray d 144 53;amdgcn.image.atomic.sub.2d d 144 53;\
amdgcn.image.atomic.sub.2darray d 145 54;amdgcn.image.atomic.sub.2darraymsaa d 146 55;\
amdgcn.image.atomic.sub.2dmsaa d 145 54;amdgcn.image.atomic.sub.3d d 145 54;amdgcn.image.atomic.sub.cube d 145 54;\
amdgcn.image.atomic.swap.1d d 155 52;amdgcn.image.atomic.swap.1darray d 156 53;amdgcn.image.atomic.swap.2d d 156 53;\
amdgcn.image.atomic.swap.2darray d 157 54;amdgcn.image.atomic.swap.2darraymsaa d 158 55;\
amdgcn.image.atomic.swap.2dmsaa d 157 54;amdgcn.image.atomic.swap.3d d 157 54;amdgcn.image.atomic.swap.cube d 157 54;\
amdgcn.image.atomic.umax.1d d 143 52;amdgcn.image.atomic.umax.1darray d 144 53;amdgcn.image.atomic.umax.2d d 144 53;\
amdgcn.image.atomic.umax.2darray d 145 54;amdgcn.image.atomic.umax.2darraymsaa d 146 55;\
amdgcn.image.atomic.umax.2dmsaa d 145 54;amdgcn.image.atomic.umax.3d d 145 54;amdgcn.image.atomic.umax.cube d 145 54;\
amdgcn.image.atomic.umin.1d d 143 52;amdgcn.image.atomic.umin.1darray d 144 53;amdgcn.image.atomic.umin.2d d 144 53;\
amdgcn.image.atomic.umin.2darray d 145 54;amdgcn.image.atomic.umin.2darraymsaa d 146 55;\
amdgcn.image.atomic.umin.2dmsaa d 145 54;amdgcn.image.atomic.umin.3d d 145 54;amdgcn.image.atomic.umin.cube d 145 54;\
amdgcn.image.atomic.xor.1d d 143 52;amdgcn.image.atomic.xor.1darray d 144 53;amdgcn.image.atomic.xor.2d d 144 53;\
amdgcn.image.atomic.xor.2darray d 145 54;amdgcn.image.atomic.xor.2darraymsaa d 146 55;\
amdgcn.image.atomic.xor.2dmsaa d 145 54;amdgcn.image.atomic.xor.3d d 145 54;amdgcn.image.atomic.xor.cube d 145 54;\
amdgcn.image.bvh.dual.intersect.ray - 159 57;amdgcn.image.bvh.intersect.ray - 160 58;\
amdgcn.image.bvh8.intersect.ray - 161 57;amdgcn.image.gather4.2d - 162 59;amdgcn.image.gather4.2darray - 163 60;\
amdgcn.image.gather4.b.2d - 164 60;amdgcn.image.gather4.b.2darray - 165 61;amdgcn.image.gather4.b.cl.2d - 165 61;\
amdgcn.image.gather4.b.cl.2darray - 166 62;amdgcn.image.gather4.b.cl.cube - 166 62;\
amdgcn.image.gather4.b.cl.o.2d - 167 62;amdgcn.image.gather4.b.cl.o.2darray - 168 63;\
amdgcn.image.gather4.b.cl.o.cube - 168 63;amdgcn.image.gather4.b.cube - 165 61;amdgcn.image.gather4.b.o.2d - 169 61;\
amdgcn.image.gather4.b.o.2darray - 167 62;amdgcn.image.gather4.b.o.cube - 167 62;amdgcn.image.gather4.c.2d - 170 60;\
amdgcn.image.gather4.c.2darray - 171 61;amdgcn.image.gather4.c.b.2d - 172 61;amdgcn.image.gather4.c.b.2darray - 173 62;\
amdgcn.image.gather4.c.b.cl.2d - 173 62;amdgcn.image.gather4.c.b.cl.2darray - 174 63;\
amdgcn.image.gather4.c.b.cl.cube - 174 63;amdgcn.image.gather4.c.b.cl.o.2d - 175 63;\
amdgcn.image.gather4.c.b.cl.o.2darray - 176 64;amdgcn.image.gather4.c.b.cl.o.cube - 176 64;\
amdgcn.image.gather4.c.b.cube - 173 62;amdgcn.image.gather4.c.b.o.2d - 177 62;\
amdgcn.image.gather4.c.b.o.2darray - 175 63;amdgcn.image.gather4.c.b.o.cube - 175 63;\
amdgcn.image.gather4.c.cl.2d - 171 61;amdgcn.image.gather4.c.cl.2darray - 178 62;\
amdgcn.image.gather4.c.cl.cube - 178 62;amdgcn.image.gather4.c.cl.o.2d - 179 62;\
amdgcn.image.gather4.c.cl.o.2darray - 180 63;amdgcn.image.gather4.c.cl.o.cube - 180 63;\
amdgcn.image.gather4.c.cube - 171 61;amdgcn.image.gather4.c.l.2d - 171 61;amdgcn.image.gather4.c.l.2darray - 178 62;\
amdgcn.image.gather4.c.l.cube - 178 62;amdgcn.image.gather4.c.l.o.2d - 179 62;\
amdgcn.image.gather4.c.l.o.2darray - 180 63;amdgcn.image.gather4.c.l.o.cube - 180 63;\
amdgcn.image.gather4.c.lz.2d - 170 60;amdgcn.image.gather4.c.lz.2darray - 171 61;\
amdgcn.image.gather4.c.lz.cube - 171 61;amdgcn.image.gather4.c.lz.o.2d - 181 61;\
amdgcn.image.gather4.c.lz.o.2darray - 179 62;amdgcn.image.gather4.c.lz.o.cube - 179 62;\
amdgcn.image.gather4.c.o.2d - 181 61;amdgcn.image.gather4.c.o.2darray - 179 62;amdgcn.image.gather4.c.o.cube - 179 62;\
amdgcn.image.gather4.cl.2d - 163 60;amdgcn.image.gather4.cl.2darray - 182 61;amdgcn.image.gather4.cl.cube - 182 61;\
amdgcn.image.gather4.cl.o.2d - 183 61;amdgcn.image.gather4.cl.o.2darray - 184 62;\
amdgcn.image.gather4.cl.o.cube - 184 62;amdgcn.image.gather4.cube - 163 60;amdgcn.image.gather4.l.2d - 163 60;\
amdgcn.image.gather4.l.2darray - 182 61;amdgcn.image.gather4.l.cube - 182 61;amdgcn.image.gather4.l.o.2d - 183 61;\
amdgcn.image.gather4.l.o.2darray - 184 62;amdgcn.image.gather4.l.o.cube - 184 62;amdgcn.image.gather4.lz.2d - 162 59;\
amdgcn.image.gather4.lz.2darray - 163 60;amdgcn.image.gather4.lz.cube - 163 60;amdgcn.image.gather4.lz.o.2d - 185 60;\
amdgcn.image.gather4.lz.o.2darray - 183 61;amdgcn.image.gather4.lz.o.cube - 183 61;amdgcn.image.gather4.o.2d - 185 60;\
amdgcn.image.gather4.o.2darray - 183 61;amdgcn.image.gather4.o.cube - 183 61;amdgcn.image.getlod.1d - 186 65;\
amdgcn.image.getlod.1darray - 162 66;amdgcn.image.getlod.2d - 162 66;amdgcn.image.getlod.2darray - 163 67;\
amdgcn.image.getlod.3d - 163 67;amdgcn.image.getlod.cube - 163 67;amdgcn.image.getresinfo.1d - 187 68;\
amdgcn.image.getresinfo.1darray - 187 68;amdgcn.image.getresinfo.2d - 187 68;amdgcn.image.getresinfo.2darray - 187 68;\
amdgcn.image.getresinfo.2darraymsaa - 187 68;amdgcn.image.getresinfo.2dmsaa - 187 68;\
amdgcn.image.getresinfo.3d - 187 68;amdgcn.image.getresinfo.cube - 187 68;amdgcn.image.load.1d - 188 69;\
amdgcn.image.load.1darray - 189 70;amdgcn.image.load.2d - 189 70;amdgcn.image.load.2darray - 190 71;\
amdgcn.image.load.2darraymsaa - 191 72;amdgcn.image.load.2dmsaa - 190 71;amdgcn.image.load.3d - 190 71;\
amdgcn.image.load.cube - 190 71;amdgcn.image.load.mip.1d - 189 70;amdgcn.image.load.mip.1darray - 190 71;\
amdgcn.image.load.mip.2d - 190 71;amdgcn.image.load.mip.2darray - 191 72;amdgcn.image.load.mip.3d - 191 72;\
amdgcn.image.load.mip.cube - 191 72;amdgcn.image.msaa.load.2darraymsaa - 191 72;amdgcn.image.msaa.load.2dmsaa - 190 71;\
amdgcn.image.msaa.load.x.2darraymsaa - 191 72;amdgcn.image.msaa.load.x.2dmsaa - 190 71;amdgcn.image.sample.1d - 186 73;\
amdgcn.image.sample.1d.nortn - 192 74;amdgcn.image.sample.1darray - 162 75;amdgcn.image.sample.1darray.nortn - 193 76;\
amdgcn.image.sample.2d - 162 75;amdgcn.image.sample.2d.nortn - 193 76;amdgcn.image.sample.2darray - 163 77;\
amdgcn.image.sample.2darray.nortn - 194 78;amdgcn.image.sample.3d - 163 77;amdgcn.image.sample.3d.nortn - 194 78;\
amdgcn.image.sample.b.1d - 195 75;amdgcn.image.sample.b.1d.nortn - 196 76;amdgcn.image.sample.b.1darray - 164 77;\
amdgcn.image.sample.b.1darray.nortn - 197 78;amdgcn.image.sample.b.2d - 164 77;amdgcn.image.sample.b.2d.nortn - 197 78;\
amdgcn.image.sample.b.2darray - 165 79;amdgcn.image.sample.b.2darray.nortn - 198 80;amdgcn.image.sample.b.3d - 165 79;\
amdgcn.image.sample.b.3d.nortn - 198 80;amdgcn.image.sample.b.cl.1d - 164 77;amdgcn.image.sample.b.cl.1d.nortn - 197 78;\
amdgcn.image.sample.b.cl.1darray - 165 79;amdgcn.image.sample.b.cl.1darray.nortn - 198 80;\
amdgcn.image.sample.b.cl.2d - 165 79;amdgcn.image.sample.b.cl.2d.nortn - 198 80;\
amdgcn.image.sample.b.cl.2darray - 166 81;amdgcn.image.sample.b.cl.2darray.nortn - 199 82;\
amdgcn.image.sample.b.cl.3d - 166 81;amdgcn.image.sample.b.cl.3d.nortn - 199 82;amdgcn.image.sample.b.cl.cube - 166 81;\
amdgcn.image.sample.b.cl.cube.nortn - 199 82;amdgcn.image.sample.b.cl.o.1d - 169 79;\
amdgcn.image.sample.b.cl.o.1d.nortn - 200 80;amdgcn.image.sample.b.cl.o.1darray - 167 81;\
amdgcn.image.sample.b.cl.o.1darray.nortn - 201 82;amdgcn.image.sample.b.cl.o.2d - 167 81;\
amdgcn.image.sample.b.cl.o.2d.nortn - 201 82;amdgcn.image.sample.b.cl.o.2darray - 168 83;\
amdgcn.image.sample.b.cl.o.2darray.nortn - 202 84;amdgcn.image.sample.b.cl.o.3d - 168 83;\
amdgcn.image.sample.b.cl.o.3d.nortn - 202 84;amdgcn.image.sample.b.cl.o.cube - 168 83;\
amdgcn.image.sample.b.cl.o.cube.nortn - 202 84;amdgcn.image.sample.b.cube - 165 79;\
amdgcn.image.sample.b.cube.nortn - 198 80;amdgcn.image.sample.b.o.1d - 203 77;amdgcn.image.sample.b.o.1d.nortn - 204 78;\
amdgcn.image.sample.b.o.1darray - 169 79;amdgcn.image.sample.b.o.1darray.nortn - 200 80;\
amdgcn.image.sample.b.o.2d - 169 79;amdgcn.image.sample.b.o.2d.nortn - 200 80;amdgcn.image.sample.b.o.2darray - 167 81;\
amdgcn.image.sample.b.o.2darray.nortn - 201 82;amdgcn.image.sample.b.o.3d - 167 81;\
amdgcn.image.sample.b.o.3d.nortn - 201 82;amdgcn.image.sample.b.o.cube - 167 81;\
amdgcn.image.sample.b.o.cube.nortn - 201 82;amdgcn.image.sample.c.1d - 205 75;amdgcn.image.sample.c.1d.nortn - 206 76;\
amdgcn.image.sample.c.1darray - 170 77;amdgcn.image.sample.c.1darray.nortn - 207 78;amdgcn.image.sample.c.2d - 170 77;\
amdgcn.image.sample.c.2d.nortn - 207 78;amdgcn.image.sample.c.2darray - 171 79;\
amdgcn.image.sample.c.2darray.nortn - 208 80;amdgcn.image.sample.c.3d - 171 79;amdgcn.image.sample.c.3d.nortn - 208 80;\
amdgcn.image.sample.c.b.1d - 209 77;amdgcn.image.sample.c.b.1d.nortn - 210 78;amdgcn.image.sample.c.b.1darray - 172 79;\
amdgcn.image.sample.c.b.1darray.nortn - 211 80;amdgcn.image.sample.c.b.2d - 172 79;\
amdgcn.image.sample.c.b.2d.nortn - 211 80;amdgcn.image.sample.c.b.2darray - 173 81;\
amdgcn.image.sample.c.b.2darray.nortn - 212 82;amdgcn.image.sample.c.b.3d - 173 81;\
amdgcn.image.sample.c.b.3d.nortn - 212 82;amdgcn.image.sample.c.b.cl.1d - 172 79;\
amdgcn.image.sample.c.b.cl.1d.nortn - 211 80;amdgcn.image.sample.c.b.cl.1darray - 173 81;\
amdgcn.image.sample.c.b.cl.1darray.nortn - 212 82;amdgcn.image.sample.c.b.cl.2d - 173 81;\
amdgcn.image.sample.c.b.cl.2d.nortn - 212 82;amdgcn.image.sample.c.b.cl.2darray - 174 83;\
amdgcn.image.sample.c.b.cl.2darray.nortn - 213 84;amdgcn.image.sample.c.b.cl.3d - 174 83;\
amdgcn.image.sample.c.b.cl.3d.nortn - 213 84;amdgcn.image.sample.c.b.cl.cube - 174 83;\
amdgcn.image.sample.c.b.cl.cube.nortn - 213 84;amdgcn.image.sample.c.b.cl.o.1d - 177 81;\
amdgcn.image.sample.c.b.cl.o.1d.nortn - 214 82;amdgcn.image.sample.c.b.cl.o.1darray - 175 83;\
amdgcn.image.sample.c.b.cl.o.1darray.nortn - 215 84;amdgcn.image.sample.c.b.cl.o.2d - 175 83;\
amdgcn.image.sample.c.b.cl.o.2d.nortn - 215 84;amdgcn.image.sample.c.b.cl.o.2darray - 176 85;\
amdgcn.image.sample.c.b.cl.o.2darray.nortn - 216 86;amdgcn.image.sample.c.b.cl.o.3d - 176 85;\
amdgcn.image.sample.c.b.cl.o.3d.nortn - 216 86;amdgcn.image.sample.c.b.cl.o.cube - 176 85;\
amdgcn.image.sample.c.b.cl.o.cube.nortn - 216 86;amdgcn.image.sample.c.b.cube - 173 81;\
amdgcn.image.sample.c.b.cube.nortn - 212 82;amdgcn.image.sample.c.b.o.1d - 217 79;\
amdgcn.image.sample.c.b.o.1d.nortn - 218 80;amdgcn.image.sample.c.b.o.1darray - 177 81;\
amdgcn.image.sample.c.b.o.1darray.nortn - 214 82;amdgcn.image.sample.c.b.o.2d - 177 81;\
amdgcn.image.sample.c.b.o.2d.nortn - 214 82;amdgcn.image.sample.c.b.o.2darray - 175 83;\
amdgcn.image.sample.c.b.o.2darray.nortn - 215 84;amdgcn.image.sample.c.b.o.3d - 175 83;\
amdgcn.image.sample.c.b.o.3d.nortn - 215 84;amdgcn.image.sample.c.b.o.cube - 175 83;\
amdgcn.image.sample.c.b.o.cube.nortn - 215 84;amdgcn.image.sample.c.cd.1d - 219 61;\
amdgcn.image.sample.c.cd.1d.nortn - 220 87;amdgcn.image.sample.c.cd.1darray - 221 62;\
amdgcn.image.sample.c.cd.1darray.nortn - 222 88;amdgcn.image.sample.c.cd.2d - 223 64;\
amdgcn.image.sample.c.cd.2d.nortn - 224 89;amdgcn.image.sample.c.cd.2darray - 225 90;\
amdgcn.image.sample.c.cd.2darray.nortn - 226 91;amdgcn.image.sample.c.cd.3d - 227 92;\
amdgcn.image.sample.c.cd.3d.nortn - 228 93;amdgcn.image.sample.c.cd.cl.1d - 221 62;\
amdgcn.image.sample.c.cd.cl.1d.nortn - 222 88;amdgcn.image.sample.c.cd.cl.1darray - 229 63;\
amdgcn.image.sample.c.cd.cl.1darray.nortn - 230 94;amdgcn.image.sample.c.cd.cl.2d - 225 90;\
amdgcn.image.sample.c.cd.cl.2d.nortn - 226 91;amdgcn.image.sample.c.cd.cl.2darray - 231 95;\
amdgcn.image.sample.c.cd.cl.2darray.nortn - 232 96;amdgcn.image.sample.c.cd.cl.3d - 233 97;\
amdgcn.image.sample.c.cd.cl.3d.nortn - 234 98;amdgcn.image.sample.c.cd.cl.cube - 231 95;\
amdgcn.image.sample.c.cd.cl.cube.nortn - 232 96;amdgcn.image.sample.c.cd.cl.o.1d - 235 63;\
amdgcn.image.sample.c.cd.cl.o.1d.nortn - 236 94;amdgcn.image.sample.c.cd.cl.o.1darray - 237 64;\
amdgcn.image.sample.c.cd.cl.o.1darray.nortn - 238 89;amdgcn.image.sample.c.cd.cl.o.2d - 239 95;\
amdgcn.image.sample.c.cd.cl.o.2d.nortn - 240 96;amdgcn.image.sample.c.cd.cl.o.2darray - 241 92;\
amdgcn.image.sample.c.cd.cl.o.2darray.nortn - 242 93;amdgcn.image.sample.c.cd.cl.o.3d - 243 99;\
amdgcn.image.sample.c.cd.cl.o.3d.nortn - 244 100;amdgcn.image.sample.c.cd.cl.o.cube - 241 92;\
amdgcn.image.sample.c.cd.cl.o.cube.nortn - 242 93;amdgcn.image.sample.c.cd.cube - 225 90;\
amdgcn.image.sample.c.cd.cube.nortn - 226 91;amdgcn.image.sample.c.cd.o.1d - 245 62;\
amdgcn.image.sample.c.cd.o.1d.nortn - 246 88;amdgcn.image.sample.c.cd.o.1darray - 235 63;\
amdgcn.image.sample.c.cd.o.1darray.nortn - 236 94;amdgcn.image.sample.c.cd.o.2d - 247 90;\
amdgcn.image.sample.c.cd.o.2d.nortn - 248 91;amdgcn.image.sample.c.cd.o.2darray - 239 95;\
amdgcn.image.sample.c.cd.o.2darray.nortn - 240 96;amdgcn.image.sample.c.cd.o.3d - 249 97;\
amdgcn.image.sample.c.cd.o.3d.nortn - 250 98;amdgcn.image.sample.c.cd.o.cube - 239 95;\
amdgcn.image.sample.c.cd.o.cube.nortn - 240 96;amdgcn.image.sample.c.cl.1d - 170 77;\
amdgcn.image.sample.c.cl.1d.nortn - 207 78;amdgcn.image.sample.c.cl.1darray - 171 79;\
amdgcn.image.sample.c.cl.1darray.nortn - 208 80;amdgcn.image.sample.c.cl.2d - 171 79;\
amdgcn.image.sample.c.cl.2d.nortn - 208 80;amdgcn.image.sample.c.cl.2darray - 178 81;\
amdgcn.image.sample.c.cl.2darray.nortn - 251 82;amdgcn.image.sample.c.cl.3d - 178 81;\
amdgcn.image.sample.c.cl.3d.nortn - 251 82;amdgcn.image.sample.c.cl.cube - 178 81;\
amdgcn.image.sample.c.cl.cube.nortn - 251 82;amdgcn.image.sample.c.cl.o.1d - 181 79;\
amdgcn.image.sample.c.cl.o.1d.nortn - 252 80;amdgcn.image.sample.c.cl.o.1darray - 179 81;\
amdgcn.image.sample.c.cl.o.1darray.nortn - 253 82;amdgcn.image.sample.c.cl.o.2d - 179 81;\
amdgcn.image.sample.c.cl.o.2d.nortn - 253 82;amdgcn.image.sample.c.cl.o.2darray - 180 83;\
amdgcn.image.sample.c.cl.o.2darray.nortn - 254 84;amdgcn.image.sample.c.cl.o.3d - 180 83;\
amdgcn.image.sample.c.cl.o.3d.nortn - 254 84;amdgcn.image.sample.c.cl.o.cube - 180 83;\
amdgcn.image.sample.c.cl.o.cube.nortn - 254 84;amdgcn.image.sample.c.cube - 171 79;\
amdgcn.image.sample.c.cube.nortn - 208 80;amdgcn.image.sample.c.d.1d - 219 61;amdgcn.image.sample.c.d.1d.nortn - 220 87;\
amdgcn.image.sample.c.d.1darray - 221 62;amdgcn.image.sample.c.d.1darray.nortn - 222 88;\
amdgcn.image.sample.c.d.2d - 223 64;amdgcn.image.sample.c.d.2d.nortn - 224 89;amdgcn.image.sample.c.d.2darray - 225 90;\
amdgcn.image.sample.c.d.2darray.nortn - 226 91;amdgcn.image.sample.c.d.3d - 227 92;\
amdgcn.image.sample.c.d.3d.nortn - 228 93;amdgcn.image.sample.c.d.cl.1d - 221 62;\
amdgcn.image.sample.c.d.cl.1d.nortn - 222 88;amdgcn.image.sample.c.d.cl.1darray - 229 63;\
amdgcn.image.sample.c.d.cl.1darray.nortn - 230 94;amdgcn.image.sample.c.d.cl.2d - 225 90;\
amdgcn.image.sample.c.d.cl.2d.nortn - 226 91;amdgcn.image.sample.c.d.cl.2darray - 231 95;\
amdgcn.image.sample.c.d.cl.2darray.nortn - 232 96;amdgcn.image.sample.c.d.cl.3d - 233 97;\
amdgcn.image.sample.c.d.cl.3d.nortn - 234 98;amdgcn.image.sample.c.d.cl.cube - 231 95;\
amdgcn.image.sample.c.d.cl.cube.nortn - 232 96;amdgcn.image.sample.c.d.cl.o.1d - 235 63;\
amdgcn.image.sample.c.d.cl.o.1d.nortn - 236 94;amdgcn.image.sample.c.d.cl.o.1darray - 237 64;\
amdgcn.image.sample.c.d.cl.o.1darray.nortn - 238 89;amdgcn.image.sample.c.d.cl.o.2d - 239 95;\
amdgcn.image.sample.c.d.cl.o.2d.nortn - 240 96;amdgcn.image.sample.c.d.cl.o.2darray - 241 92;\
amdgcn.image.sample.c.d.cl.o.2darray.nortn - 242 93;amdgcn.image.sample.c.d.cl.o.3d - 243 99;\
amdgcn.image.sample.c.d.cl.o.3d.nortn - 244 100;amdgcn.image.sample.c.d.cl.o.cube - 241 92;\
amdgcn.image.sample.c.d.cl.o.cube.nortn - 242 93;amdgcn.image.sample.c.d.cube - 225 90;\
amdgcn.image.sample.c.d.cube.nortn - 226 91;amdgcn.image.sample.c.d.o.1d - 245 62;\
amdgcn.image.sample.c.d.o.1d.nortn - 246 88;amdgcn.image.sample.c.d.o.1darray - 235 63;\
amdgcn.image.sample.c.d.o.1darray.nortn - 236 94;amdgcn.image.sample.c.d.o.2d - 247 90;\
amdgcn.image.sample.c.d.o.2d.nortn - 248 91;amdgcn.image.sample.c.d.o.2darray - 239 95;\
amdgcn.image.sample.c.d.o.2darray.nortn - 240 96;amdgcn.image.sample.c.d.o.3d - 249 97;\
amdgcn.image.sample.c.d.o.3d.nortn - 250 98;amdgcn.image.sample.c.d.o.cube - 239 95;\
amdgcn.image.sample.c.d.o.cube.nortn - 240 96;amdgcn.image.sample.c.l.1d - 170 60;\
amdgcn.image.sample.c.l.1d.nortn - 207 101;amdgcn.image.sample.c.l.1darray - 171 61;\
amdgcn.image.sample.c.l.1darray.nortn - 208 87;amdgcn.image.sample.c.l.2d - 171 61;\
amdgcn.image.sample.c.l.2d.nortn - 208 87;amdgcn.image.sample.c.l.2darray - 178 62;\
amdgcn.image.sample.c.l.2darray.nortn - 251 88;amdgcn.image.sample.c.l.3d - 178 62;\
amdgcn.image.sample.c.l.3d.nortn - 251 88;amdgcn.image.sample.c.l.cube - 178 62;\
amdgcn.image.sample.c.l.cube.nortn - 251 88;amdgcn.image.sample.c.l.o.1d - 181 61;\
amdgcn.image.sample.c.l.o.1d.nortn - 252 87;amdgcn.image.sample.c.l.o.1darray - 179 62;\
amdgcn.image.sample.c.l.o.1darray.nortn - 253 88;amdgcn.image.sample.c.l.o.2d - 179 62;\
amdgcn.image.sample.c.l.o.2d.nortn - 253 88;amdgcn.image.sample.c.l.o.2darray - 180 63;\
amdgcn.image.sample.c.l.o.2darray.nortn - 254 94;amdgcn.image.sample.c.l.o.3d - 180 63;\
amdgcn.image.sample.c.l.o.3d.nortn - 254 94;amdgcn.image.sample.c.l.o.cube - 180 63;\
amdgcn.image.sample.c.l.o.cube.nortn - 254 94;amdgcn.image.sample.c.lz.1d - 205 59;\
amdgcn.image.sample.c.lz.1d.nortn - 206 102;amdgcn.image.sample.c.lz.1darray - 170 60;\
amdgcn.image.sample.c.lz.1darray.nortn - 207 101;amdgcn.image.sample.c.lz.2d - 170 60;\
amdgcn.image.sample.c.lz.2d.nortn - 207 101;amdgcn.image.sample.c.lz.2darray - 171 61;\
amdgcn.image.sample.c.lz.2darray.nortn - 208 87;amdgcn.image.sample.c.lz.3d - 171 61;\
amdgcn.image.sample.c.lz.3d.nortn - 208 87;amdgcn.image.sample.c.lz.cube - 171 61;\
amdgcn.image.sample.c.lz.cube.nortn - 208 87;amdgcn.image.sample.c.lz.o.1d - 255 60;\
amdgcn.image.sample.c.lz.o.1d.nortn - 256 101;amdgcn.image.sample.c.lz.o.1darray - 181 61;\
amdgcn.image.sample.c.lz.o.1darray.nortn - 252 87;amdgcn.image.sample.c.lz.o.2d - 181 61;\
amdgcn.image.sample.c.lz.o.2d.nortn - 252 87;amdgcn.image.sample.c.lz.o.2darray - 179 62;\
amdgcn.image.sample.c.lz.o.2darray.nortn - 253 88;amdgcn.image.sample.c.lz.o.3d - 179 62;\
amdgcn.image.sample.c.lz.o.3d.nortn - 253 88;amdgcn.image.sample.c.lz.o.cube - 179 62;\
amdgcn.image.sample.c.lz.o.cube.nortn - 253 88;amdgcn.image.sample.c.o.1d - 255 77;\
amdgcn.image.sample.c.o.1d.nortn - 256 78;amdgcn.image.sample.c.o.1darray - 181 79;\
amdgcn.image.sample.c.o.1darray.nortn - 252 80;amdgcn.image.sample.c.o.2d - 181 79;\
amdgcn.image.sample.c.o.2d.nortn - 252 80;amdgcn.image.sample.c.o.2darray - 179 81;\
amdgcn.image.sample.c.o.2darray.nortn - 253 82;amdgcn.image.sample.c.o.3d - 179 81;\
amdgcn.image.sample.c.o.3d.nortn - 253 82;amdgcn.image.sample.c.o.cube - 179 81;\
amdgcn.image.sample.c.o.cube.nortn - 253 82;amdgcn.image.sample.cd.1d - 257 60;\
amdgcn.image.sample.cd.1d.nortn - 258 101;amdgcn.image.sample.cd.1darray - 259 61;\
amdgcn.image.sample.cd.1darray.nortn - 260 87;amdgcn.image.sample.cd.2d - 261 63;\
amdgcn.image.sample.cd.2d.nortn - 262 94;amdgcn.image.sample.cd.2darray - 263 64;\
amdgcn.image.sample.cd.2darray.nortn - 264 89;amdgcn.image.sample.cd.3d - 265 95;\
amdgcn.image.sample.cd.3d.nortn - 266 96;amdgcn.image.sample.cd.cl.1d - 259 61;\
amdgcn.image.sample.cd.cl.1d.nortn - 260 87;amdgcn.image.sample.cd.cl.1darray - 267 62;\
amdgcn.image.sample.cd.cl.1darray.nortn - 268 88;amdgcn.image.sample.cd.cl.2d - 263 64;\
amdgcn.image.sample.cd.cl.2d.nortn - 264 89;amdgcn.image.sample.cd.cl.2darray - 269 90;\
amdgcn.image.sample.cd.cl.2darray.nortn - 270 91;amdgcn.image.sample.cd.cl.3d - 271 92;\
amdgcn.image.sample.cd.cl.3d.nortn - 272 93;amdgcn.image.sample.cd.cl.cube - 269 90;\
amdgcn.image.sample.cd.cl.cube.nortn - 270 91;amdgcn.image.sample.cd.cl.o.1d - 273 62;\
amdgcn.image.sample.cd.cl.o.1d.nortn - 274 88;amdgcn.image.sample.cd.cl.o.1darray - 275 63;\
amdgcn.image.sample.cd.cl.o.1darray.nortn - 276 94;amdgcn.image.sample.cd.cl.o.2d - 277 90;\
amdgcn.image.sample.cd.cl.o.2d.nortn - 278 91;amdgcn.image.sample.cd.cl.o.2darray - 279 95;\
amdgcn.image.sample.cd.cl.o.2darray.nortn - 280 96;amdgcn.image.sample.cd.cl.o.3d - 281 97;\
amdgcn.image.sample.cd.cl.o.3d.nortn - 282 98;amdgcn.image.sample.cd.cl.o.cube - 279 95;\
amdgcn.image.sample.cd.cl.o.cube.nortn - 280 96;amdgcn.image.sample.cd.cube - 263 64;\
amdgcn.image.sample.cd.cube.nortn - 264 89;amdgcn.image.sample.cd.o.1d - 283 61;\
amdgcn.image.sample.cd.o.1d.nortn - 284 87;amdgcn.image.sample.cd.o.1darray - 273 62;\
amdgcn.image.sample.cd.o.1darray.nortn - 274 88;amdgcn.image.sample.cd.o.2d - 285 64;\
amdgcn.image.sample.cd.o.2d.nortn - 286 89;amdgcn.image.sample.cd.o.2darray - 277 90;\
amdgcn.image.sample.cd.o.2darray.nortn - 278 91;amdgcn.image.sample.cd.o.3d - 287 92;\
amdgcn.image.sample.cd.o.3d.nortn - 288 93;amdgcn.image.sample.cd.o.cube - 277 90;\
amdgcn.image.sample.cd.o.cube.nortn - 278 91;amdgcn.image.sample.cl.1d - 162 75;\
amdgcn.image.sample.cl.1d.nortn - 193 76;amdgcn.image.sample.cl.1darray - 163 77;\
amdgcn.image.sample.cl.1darray.nortn - 194 78;amdgcn.image.sample.cl.2d - 163 77;\
amdgcn.image.sample.cl.2d.nortn - 194 78;amdgcn.image.sample.cl.2darray - 182 79;\
amdgcn.image.sample.cl.2darray.nortn - 289 80;amdgcn.image.sample.cl.3d - 182 79;\
amdgcn.image.sample.cl.3d.nortn - 289 80;amdgcn.image.sample.cl.cube - 182 79;\
amdgcn.image.sample.cl.cube.nortn - 289 80;amdgcn.image.sample.cl.o.1d - 185 77;\
amdgcn.image.sample.cl.o.1d.nortn - 290 78;amdgcn.image.sample.cl.o.1darray - 183 79;\
amdgcn.image.sample.cl.o.1darray.nortn - 291 80;amdgcn.image.sample.cl.o.2d - 183 79;\
amdgcn.image.sample.cl.o.2d.nortn - 291 80;amdgcn.image.sample.cl.o.2darray - 184 81;\
amdgcn.image.sample.cl.o.2darray.nortn - 292 82;amdgcn.image.sample.cl.o.3d - 184 81;\
amdgcn.image.sample.cl.o.3d.nortn - 292 82;amdgcn.image.sample.cl.o.cube - 184 81;\
amdgcn.image.sample.cl.o.cube.nortn - 292 82;amdgcn.image.sample.cube - 163 77;amdgcn.image.sample.cube.nortn - 194 78;\
amdgcn.image.sample.d.1d - 257 60;amdgcn.image.sample.d.1d.nortn - 258 101;amdgcn.image.sample.d.1darray - 259 61;\
amdgcn.image.sample.d.1darray.nortn - 260 87;amdgcn.image.sample.d.2d - 261 63;amdgcn.image.sample.d.2d.nortn - 262 94;\
amdgcn.image.sample.d.2darray - 263 64;amdgcn.image.sample.d.2darray.nortn - 264 89;amdgcn.image.sample.d.3d - 265 95;\
amdgcn.image.sample.d.3d.nortn - 266 96;amdgcn.image.sample.d.cl.1d - 259 61;amdgcn.image.sample.d.cl.1d.nortn - 260 87;\
amdgcn.image.sample.d.cl.1darray - 267 62;amdgcn.image.sample.d.cl.1darray.nortn - 268 88;\
amdgcn.image.sample.d.cl.2d - 263 64;amdgcn.image.sample.d.cl.2d.nortn - 264 89;\
amdgcn.image.sample.d.cl.2darray - 269 90;amdgcn.image.sample.d.cl.2darray.nortn - 270 91;\
amdgcn.image.sample.d.cl.3d - 271 92;amdgcn.image.sample.d.cl.3d.nortn - 272 93;amdgcn.image.sample.d.cl.cube - 269 90;\
amdgcn.image.sample.d.cl.cube.nortn - 270 91;amdgcn.image.sample.d.cl.o.1d - 273 62;\
amdgcn.image.sample.d.cl.o.1d.nortn - 274 88;amdgcn.image.sample.d.cl.o.1darray - 275 63;\
amdgcn.image.sample.d.cl.o.1darray.nortn - 276 94;amdgcn.image.sample.d.cl.o.2d - 277 90;\
amdgcn.image.sample.d.cl.o.2d.nortn - 278 91;amdgcn.image.sample.d.cl.o.2darray - 279 95;\
amdgcn.image.sample.d.cl.o.2darray.nortn - 280 96;amdgcn.image.sample.d.cl.o.3d - 281 97;\
amdgcn.image.sample.d.cl.o.3d.nortn - 282 98;amdgcn.image.sample.d.cl.o.cube - 279 95;\
amdgcn.image.sample.d.cl.o.cube.nortn - 280 96;amdgcn.image.sample.d.cube - 263 64;\
amdgcn.image.sample.d.cube.nortn - 264 89;amdgcn.image.sample.d.o.1d - 283 61;amdgcn.image.sample.d.o.1d.nortn - 284 87;\
amdgcn.image.sample.d.o.1darray - 273 62;amdgcn.image.sample.d.o.1darray.nortn - 274 88;\
amdgcn.image.sample.d.o.2d - 285 64;amdgcn.image.sample.d.o.2d.nortn - 286 89;amdgcn.image.sample.d.o.2darray - 277 90;\
amdgcn.image.sample.d.o.2darray.nortn - 278 91;amdgcn.image.sample.d.o.3d - 287 92;\
amdgcn.image.sample.d.o.3d.nortn - 288 93;amdgcn.image.sample.d.o.cube - 277 90;\
amdgcn.image.sample.d.o.cube.nortn - 278 91;amdgcn.image.sample.l.1d - 162 59;amdgcn.image.sample.l.1d.nortn - 193 102;\
amdgcn.image.sample.l.1darray - 163 60;amdgcn.image.sample.l.1darray.nortn - 194 101;amdgcn.image.sample.l.2d - 163 60;\
amdgcn.image.sample.l.2d.nortn - 194 101;amdgcn.image.sample.l.2darray - 182 61;\
amdgcn.image.sample.l.2darray.nortn - 289 87;amdgcn.image.sample.l.3d - 182 61;amdgcn.image.sample.l.3d.nortn - 289 87;\
amdgcn.image.sample.l.cube - 182 61;amdgcn.image.sample.l.cube.nortn - 289 87;amdgcn.image.sample.l.o.1d - 185 60;\
amdgcn.image.sample.l.o.1d.nortn - 290 101;amdgcn.image.sample.l.o.1darray - 183 61;\
amdgcn.image.sample.l.o.1darray.nortn - 291 87;amdgcn.image.sample.l.o.2d - 183 61;\
amdgcn.image.sample.l.o.2d.nortn - 291 87;amdgcn.image.sample.l.o.2darray - 184 62;\
amdgcn.image.sample.l.o.2darray.nortn - 292 88;amdgcn.image.sample.l.o.3d - 184 62;\
amdgcn.image.sample.l.o.3d.nortn - 292 88;amdgcn.image.sample.l.o.cube - 184 62;\
amdgcn.image.sample.l.o.cube.nortn - 292 88;amdgcn.image.sample.lz.1d - 186 103;\
amdgcn.image.sample.lz.1d.nortn - 192 104;amdgcn.image.sample.lz.1darray - 162 59;\
amdgcn.image.sample.lz.1darray.nortn - 193 102;amdgcn.image.sample.lz.2d - 162 59;\
amdgcn.image.sample.lz.2d.nortn - 193 102;amdgcn.image.sample.lz.2darray - 163 60;\
amdgcn.image.sample.lz.2darray.nortn - 194 101;amdgcn.image.sample.lz.3d - 163 60;\
amdgcn.image.sample.lz.3d.nortn - 194 101;amdgcn.image.sample.lz.cube - 163 60;\
amdgcn.image.sample.lz.cube.nortn - 194 101;amdgcn.image.sample.lz.o.1d - 293 59;\
amdgcn.image.sample.lz.o.1d.nortn - 294 102;amdgcn.image.sample.lz.o.1darray - 185 60;\
amdgcn.image.sample.lz.o.1darray.nortn - 290 101;amdgcn.image.sample.lz.o.2d - 185 60;\
amdgcn.image.sample.lz.o.2d.nortn - 290 101;amdgcn.image.sample.lz.o.2darray - 183 61;\
amdgcn.image.sample.lz.o.2darray.nortn - 291 87;amdgcn.image.sample.lz.o.3d - 183 61;\
amdgcn.image.sample.lz.o.3d.nortn - 291 87;amdgcn.image.sample.lz.o.cube - 183 61;\
amdgcn.image.sample.lz.o.cube.nortn - 291 87;amdgcn.image.sample.o.1d - 293 75;amdgcn.image.sample.o.1d.nortn - 294 76;\
amdgcn.image.sample.o.1darray - 185 77;amdgcn.image.sample.o.1darray.nortn - 290 78;amdgcn.image.sample.o.2d - 185 77;\
amdgcn.image.sample.o.2d.nortn - 290 78;amdgcn.image.sample.o.2darray - 183 79;\
amdgcn.image.sample.o.2darray.nortn - 291 80;amdgcn.image.sample.o.3d - 183 79;amdgcn.image.sample.o.3d.nortn - 291 80;\
amdgcn.image.sample.o.cube - 183 79;amdgcn.image.sample.o.cube.nortn - 291 80;amdgcn.image.store.1d - 295 105;\
amdgcn.image.store.1darray - 296 106;amdgcn.image.store.2d - 296 106;amdgcn.image.store.2darray - 297 107;\
amdgcn.image.store.2darraymsaa - 298 108;amdgcn.image.store.2dmsaa - 297 107;amdgcn.image.store.3d - 297 107;\
amdgcn.image.store.cube - 297 107;amdgcn.image.store.mip.1d - 296 106;amdgcn.image.store.mip.1darray - 297 107;\
amdgcn.image.store.mip.2d - 297 107;amdgcn.image.store.mip.2darray - 298 108;amdgcn.image.store.mip.3d - 298 108;\
amdgcn.image.store.mip.cube - 298 108;amdgcn.implicit.buffer.ptr - 103 109;amdgcn.implicitarg.ptr - 103 109;\
amdgcn.init.exec - 299 51;amdgcn.init.exec.from.input - 116 110;amdgcn.init.whole.wave d 6 11;\
amdgcn.interp.inreg.p10 - 27 1;amdgcn.interp.inreg.p10.f16 - 300 111;amdgcn.interp.inreg.p2 - 27 1;\
amdgcn.interp.inreg.p2.f16 - 301 111;amdgcn.interp.mov d 302 112;amdgcn.interp.p1 d 303 113;\
amdgcn.interp.p1.f16 d 304 114;amdgcn.interp.p10.rtz.f16 - 300 111;amdgcn.interp.p2 d 305 115;\
amdgcn.interp.p2.f16 d 306 116;amdgcn.interp.p2.rtz.f16 - 301 111;amdgcn.inverse.ballot d 307 9;\
amdgcn.is.private - 308 8;amdgcn.is.shared - 308 8;amdgcn.kernarg.segment.ptr - 103 109;amdgcn.kill - 309 117;\
amdgcn.lds.direct.load d 310 118;amdgcn.lds.kernel.id - 17 12;amdgcn.lds.param.load d 311 119;amdgcn.lerp - 10 8;\
amdgcn.live.mask d 6 120;amdgcn.load.to.lds - 312 121;amdgcn.log - 1 8;amdgcn.log.clamp - 1 8;amdgcn.loop d 307 40;\
amdgcn.make.buffer.rsrc - 313 122;amdgcn.mbcnt.hi d 112 123;amdgcn.mbcnt.lo d 112 123;\
amdgcn.mfma.f32.16x16x16bf16.1k d 314 124;amdgcn.mfma.f32.16x16x16f16 d 315 124;amdgcn.mfma.f32.16x16x1f32 d 316 124;\
amdgcn.mfma.f32.16x16x2bf16 d 317 124;amdgcn.mfma.f32.16x16x32.bf16 d 318 124;\
amdgcn.mfma.f32.16x16x32.bf8.bf8 d 319 124;amdgcn.mfma.f32.16x16x32.bf8.fp8 d 319 124;\
amdgcn.mfma.f32.16x16x32.f16 d 320 124;amdgcn.mfma.f32.16x16x32.fp8.bf8 d 319 124;\
amdgcn.mfma.f32.16x16x32.fp8.fp8 d 319 124;amdgcn.mfma.f32.16x16x4bf16.1k d 321 124;\
amdgcn.mfma.f32.16x16x4f16 d 322 124;amdgcn.mfma.f32.16x16x4f32 d 323 124;amdgcn.mfma.f32.16x16x8.xf32 d 324 124;\
amdgcn.mfma.f32.16x16x8bf16 d 325 124;amdgcn.mfma.f32.32x32x16.bf16 d 326 124;\
amdgcn.mfma.f32.32x32x16.bf8.bf8 d 327 124;amdgcn.mfma.f32.32x32x16.bf8.fp8 d 327 124;\
amdgcn.mfma.f32.32x32x16.f16 d 328 124;amdgcn.mfma.f32.32x32x16.fp8.bf8 d 327 124;\
amdgcn.mfma.f32.32x32x16.fp8.fp8 d 327 124;amdgcn.mfma.f32.32x32x1f32 d 329 124;amdgcn.mfma.f32.32x32x2bf16 d 330 124;\
amdgcn.mfma.f32.32x32x2f32 d 316 124;amdgcn.mfma.f32.32x32x4.xf32 d 331 124;amdgcn.mfma.f32.32x32x4bf16 d 317 124;\
amdgcn.mfma.f32.32x32x4bf16.1k d 332 124;amdgcn.mfma.f32.32x32x4f16 d 333 124;amdgcn.mfma.f32.32x32x8bf16.1k d 321 124;\
amdgcn.mfma.f32.32x32x8f16 d 322 124;amdgcn.mfma.f32.4x4x1f32 d 323 124;amdgcn.mfma.f32.4x4x2bf16 d 325 124;\
amdgcn.mfma.f32.4x4x4bf16.1k d 314 124;amdgcn.mfma.f32.4x4x4f16 d 315 124;amdgcn.mfma.f64.16x16x4f64 d 334 124;\
amdgcn.mfma.f64.4x4x4f64 d 335 124;amdgcn.mfma.i32.16x16x16i8 d 336 124;amdgcn.mfma.i32.16x16x32.i8 d 337 124;\
amdgcn.mfma.i32.16x16x4i8 d 338 124;amdgcn.mfma.i32.16x16x64.i8 d 339 124;amdgcn.mfma.i32.32x32x16.i8 d 340 124;\
amdgcn.mfma.i32.32x32x32.i8 d 341 124;amdgcn.mfma.i32.32x32x4i8 d 342 124;amdgcn.mfma.i32.32x32x8i8 d 338 124;\
amdgcn.mfma.i32.4x4x4i8 d 336 124;amdgcn.mfma.scale.f32.16x16x128.f8f6f4 d 343 125;\
amdgcn.mfma.scale.f32.32x32x64.f8f6f4 d 344 125;amdgcn.mov.dpp d 345 126;amdgcn.mov.dpp8 d 346 39;\
amdgcn.mqsad.pk.u16.u8 - 347 8;amdgcn.mqsad.u32.u8 - 348 8;amdgcn.msad.u8 - 10 8;amdgcn.mul.i24 - 108 8;\
amdgcn.mul.u24 - 108 8;amdgcn.mulhi.i24 - 112 8;amdgcn.mulhi.u24 - 112 8;amdgcn.perm - 10 127;\
amdgcn.perm.pk16.b4.u4 - 349 8;amdgcn.perm.pk16.b6.u4 - 350 8;amdgcn.perm.pk16.b8.u4 - 351 8;\
amdgcn.permlane.bcast d 10 33;amdgcn.permlane.down d 10 33;amdgcn.permlane.idx.gen d 112 33;amdgcn.permlane.up d 10 33;\
amdgcn.permlane.xor d 10 33;amdgcn.permlane16 d 352 128;amdgcn.permlane16.swap d 353 129;\
amdgcn.permlane16.var d 354 130;amdgcn.permlane32.swap d 353 129;amdgcn.permlane64 - 355 33;\
amdgcn.permlanex16 d 352 128;amdgcn.permlanex16.var d 354 130;amdgcn.pk.add.max.i16 - 356 7;\
amdgcn.pk.add.max.u16 - 356 7;amdgcn.pk.add.min.i16 - 356 7;amdgcn.pk.add.min.u16 - 356 7;\
amdgcn.pops.exiting.wave.id - 17 10;amdgcn.prng.b32 - 357 123;amdgcn.ps.live d 6 2;amdgcn.qsad.pk.u16.u8 - 347 8;\
amdgcn.queue.ptr - 103 28;amdgcn.raw.atomic.buffer.load - 358 34;amdgcn.raw.buffer.atomic.add d 359 131;\
amdgcn.raw.buffer.atomic.and d 359 131;amdgcn.raw.buffer.atomic.cmpswap d 360 132;\
amdgcn.raw.buffer.atomic.cond.sub.u32 d 359 131;amdgcn.raw.buffer.atomic.dec d 359 131;\
amdgcn.raw.buffer.atomic.fadd d 361 131;amdgcn.raw.buffer.atomic.fmax d 361 131;amdgcn.raw.buffer.atomic.fmin d 361 131;\
amdgcn.raw.buffer.atomic.inc d 359 131;amdgcn.raw.buffer.atomic.or d 359 131;amdgcn.raw.buffer.atomic.smax d 359 131;\
amdgcn.raw.buffer.atomic.smin d 359 131;amdgcn.raw.buffer.atomic.sub d 359 131;\
amdgcn.raw.buffer.atomic.sub.clamp.u32 - 359 131;amdgcn.raw.buffer.atomic.swap d 359 131;\
amdgcn.raw.buffer.atomic.umax d 359 131;amdgcn.raw.buffer.atomic.umin d 359 131;amdgcn.raw.buffer.atomic.xor d 359 131;\
amdgcn.raw.buffer.load - 358 133;amdgcn.raw.buffer.load.format - 358 133;amdgcn.raw.buffer.load.lds - 362 134;\
amdgcn.raw.buffer.store - 363 135;amdgcn.raw.buffer.store.format - 364 135;amdgcn.raw.ptr.atomic.buffer.load - 365 136;\
amdgcn.raw.ptr.buffer.atomic.add d 366 137;amdgcn.raw.ptr.buffer.atomic.and d 366 137;\
amdgcn.raw.ptr.buffer.atomic.cmpswap d 367 138;amdgcn.raw.ptr.buffer.atomic.cond.sub.u32 d 366 137;\
amdgcn.raw.ptr.buffer.atomic.dec d 366 137;amdgcn.raw.ptr.buffer.atomic.fadd d 368 137;\
amdgcn.raw.ptr.buffer.atomic.fmax d 368 137;amdgcn.raw.ptr.buffer.atomic.fmin d 368 137;\
amdgcn.raw.ptr.buffer.atomic.inc d 366 137;amdgcn.raw.ptr.buffer.atomic.or d 366 137;\
amdgcn.raw.ptr.buffer.atomic.smax d 366 137;amdgcn.raw.ptr.buffer.atomic.smin d 366 137;\
amdgcn.raw.ptr.buffer.atomic.sub d 366 137;amdgcn.raw.ptr.buffer.atomic.sub.clamp.u32 - 366 137;\
amdgcn.raw.ptr.buffer.atomic.swap d 366 137;amdgcn.raw.ptr.buffer.atomic.umax d 366 137;\
amdgcn.raw.ptr.buffer.atomic.umin d 366 137;amdgcn.raw.ptr.buffer.atomic.xor d 366 137;\
amdgcn.raw.ptr.buffer.load - 365 139;amdgcn.raw.ptr.buffer.load.format - 369 139;\
amdgcn.raw.ptr.buffer.load.lds - 370 140;amdgcn.raw.ptr.buffer.store - 371 141;\
amdgcn.raw.ptr.buffer.store.format - 372 141;amdgcn.raw.ptr.tbuffer.load - 373 142;\
amdgcn.raw.ptr.tbuffer.store - 374 143;amdgcn.raw.tbuffer.load - 375 144;amdgcn.raw.tbuffer.store - 376 145;\
amdgcn.rcp - 1 8;amdgcn.rcp.legacy - 377 8;amdgcn.readfirstlane u 355 9;amdgcn.readlane u 346 33;\
amdgcn.reloc.constant - 378 1;amdgcn.rsq - 1 8;amdgcn.rsq.clamp - 1 8;amdgcn.rsq.legacy - 377 8;\
amdgcn.s.barrier - 14 146;amdgcn.s.barrier.init - 379 146;amdgcn.s.barrier.join - 110 146;\
amdgcn.s.barrier.leave - 380 51;amdgcn.s.barrier.signal - 117 51;amdgcn.s.barrier.signal.isfirst - 381 51;\
amdgcn.s.barrier.signal.var - 379 146;amdgcn.s.barrier.wait - 380 51;amdgcn.s.bitreplicate - 382 147;\
amdgcn.s.buffer.load - 383 148;amdgcn.s.buffer.prefetch.data - 384 149;amdgcn.s.cluster.barrier - 14 146;\
amdgcn.s.dcache.inv - 14 10;amdgcn.s.dcache.inv.vol - 14 10;amdgcn.s.dcache.wb - 14 40;amdgcn.s.dcache.wb.vol - 14 40;\
amdgcn.s.decperflevel - 117 150;amdgcn.s.get.barrier.state - 357 146;amdgcn.s.get.named.barrier.state - 385 146;\
amdgcn.s.get.waveid.in.workgroup - 17 151;amdgcn.s.getpc u 102 12;amdgcn.s.getreg u 357 150;\
amdgcn.s.incperflevel - 117 150;amdgcn.s.memrealtime u 102 40;amdgcn.s.memtime u 102 10;\
amdgcn.s.monitor.sleep - 380 150;amdgcn.s.nop - 380 150;amdgcn.s.prefetch.data - 386 152;amdgcn.s.quadmask - 387 147;\
amdgcn.s.sendmsg - 116 153;amdgcn.s.sendmsg.rtn - 388 153;amdgcn.s.sendmsghalt - 116 154;amdgcn.s.sethalt - 117 150;\
amdgcn.s.setprio - 380 150;amdgcn.s.setprio.inc.wg - 380 150;amdgcn.s.setreg - 116 150;amdgcn.s.sleep - 117 150;\
amdgcn.s.sleep.var - 117 155;amdgcn.s.ttracedata - 117 10;amdgcn.s.ttracedata.imm - 380 150;\
amdgcn.s.wait.asynccnt - 380 156;amdgcn.s.wait.bvhcnt - 380 157;amdgcn.s.wait.dscnt - 380 157;\
amdgcn.s.wait.event.export.ready - 14 155;amdgcn.s.wait.expcnt - 380 157;amdgcn.s.wait.kmcnt - 380 157;\
amdgcn.s.wait.loadcnt - 380 157;amdgcn.s.wait.samplecnt - 380 157;amdgcn.s.wait.storecnt - 380 157;\
amdgcn.s.wait.tensorcnt - 380 156;amdgcn.s.waitcnt - 117 157;amdgcn.s.wakeup.barrier - 110 146;amdgcn.s.wqm - 387 147;\
amdgcn.sad.hi.u8 - 10 8;amdgcn.sad.u16 - 10 8;amdgcn.sad.u8 - 10 8;amdgcn.sat.pk4.i4.i8 - 389 8;\
amdgcn.sat.pk4.u4.u8 - 389 8;amdgcn.sbfe - 390 8;amdgcn.sched.barrier - 117 51;amdgcn.sched.group.barrier - 391 158;\
amdgcn.sdot2 - 392 7;amdgcn.sdot4 - 8 7;amdgcn.sdot8 - 8 7;amdgcn.set.inactive - 393 33;\
amdgcn.set.inactive.chain.arg - 394 33;amdgcn.sffbh - 395 8;amdgcn.sin - 1 8;\
amdgcn.smfmac.f32.16x16x128.bf8.bf8 d 396 159;amdgcn.smfmac.f32.16x16x128.bf8.fp8 d 396 159;\
amdgcn.smfmac.f32.16x16x128.fp8.bf8 d 396 159;amdgcn.smfmac.f32.16x16x128.fp8.fp8 d 396 159;\
amdgcn.smfmac.f32.16x16x32.bf16 d 397 159;amdgcn.smfmac.f32.16x16x32.f16 d 398 159;\
amdgcn.smfmac.f32.16x16x64.bf16 d 399 159;amdgcn.smfmac.f32.16x16x64.bf8.bf8 d 400 159;\
amdgcn.smfmac.f32.16x16x64.bf8.fp8 d 400 159;amdgcn.smfmac.f32.16x16x64.f16 d 401 159;\
amdgcn.smfmac.f32.16x16x64.fp8.bf8 d 400 159;amdgcn.smfmac.f32.16x16x64.fp8.fp8 d 400 159;\
amdgcn.smfmac.f32.32x32x16.bf16 d 402 159;amdgcn.smfmac.f32.32x32x16.f16 d 403 159;\
amdgcn.smfmac.f32.32x32x32.bf16 d 404 159;amdgcn.smfmac.f32.32x32x32.bf8.bf8 d 405 159;\
amdgcn.smfmac.f32.32x32x32.bf8.fp8 d 405 159;amdgcn.smfmac.f32.32x32x32.f16 d 406 159;\
amdgcn.smfmac.f32.32x32x32.fp8.bf8 d 405 159;amdgcn.smfmac.f32.32x32x32.fp8.fp8 d 405 159;\
amdgcn.smfmac.f32.32x32x64.bf8.bf8 d 407 159;amdgcn.smfmac.f32.32x32x64.bf8.fp8 d 407 159;\
amdgcn.smfmac.f32.32x32x64.fp8.bf8 d 407 159;amdgcn.smfmac.f32.32x32x64.fp8.fp8 d 407 159;\
amdgcn.smfmac.i32.16x16x128.i8 d 408 159;amdgcn.smfmac.i32.16x16x64.i8 d 409 159;\
amdgcn.smfmac.i32.32x32x32.i8 d 410 159;amdgcn.smfmac.i32.32x32x64.i8 d 411 159;amdgcn.softwqm - 355 127;\
amdgcn.sqrt - 1 8;amdgcn.strict.wqm - 355 160;amdgcn.strict.wwm - 355 160;amdgcn.struct.atomic.buffer.load - 375 131;\
amdgcn.struct.buffer.atomic.add d 412 132;amdgcn.struct.buffer.atomic.and d 412 132;\
amdgcn.struct.buffer.atomic.cmpswap d 413 161;amdgcn.struct.buffer.atomic.cond.sub.u32 d 412 132;\
amdgcn.struct.buffer.atomic.dec d 412 132;amdgcn.struct.buffer.atomic.fadd d 414 132;\
amdgcn.struct.buffer.atomic.fmax d 414 132;amdgcn.struct.buffer.atomic.fmin d 414 132;\
amdgcn.struct.buffer.atomic.inc d 412 132;amdgcn.struct.buffer.atomic.or d 412 132;\
amdgcn.struct.buffer.atomic.smax d 412 132;amdgcn.struct.buffer.atomic.smin d 412 132;\
amdgcn.struct.buffer.atomic.sub d 412 132;amdgcn.struct.buffer.atomic.sub.clamp.u32 - 412 132;\
amdgcn.struct.buffer.atomic.swap d 412 132;amdgcn.struct.buffer.atomic.umax d 412 132;\
amdgcn.struct.buffer.atomic.umin d 412 132;amdgcn.struct.buffer.atomic.xor d 412 132;\
amdgcn.struct.buffer.load - 375 162;amdgcn.struct.buffer.load.format - 375 162;amdgcn.struct.buffer.load.lds - 415 163;\
amdgcn.struct.buffer.store - 376 164;amdgcn.struct.buffer.store.format - 376 164;\
amdgcn.struct.ptr.atomic.buffer.load - 373 165;amdgcn.struct.ptr.buffer.atomic.add d 416 166;\
amdgcn.struct.ptr.buffer.atomic.and d 416 166;amdgcn.struct.ptr.buffer.atomic.cmpswap d 417 167;\
amdgcn.struct.ptr.buffer.atomic.cond.sub.u32 d 416 166;amdgcn.struct.ptr.buffer.atomic.dec d 416 166;\
amdgcn.struct.ptr.buffer.atomic.fadd d 418 166;amdgcn.struct.ptr.buffer.atomic.fmax d 418 166;\
amdgcn.struct.ptr.buffer.atomic.fmin d 418 166;amdgcn.struct.ptr.buffer.atomic.inc d 416 166;\
amdgcn.struct.ptr.buffer.atomic.or d 416 166;amdgcn.struct.ptr.buffer.atomic.smax d 416 166;\
amdgcn.struct.ptr.buffer.atomic.smin d 416 166;amdgcn.struct.ptr.buffer.atomic.sub d 416 166;\
amdgcn.struct.ptr.buffer.atomic.sub.clamp.u32 - 416 166;amdgcn.struct.ptr.buffer.atomic.swap d 416 166;\
amdgcn.struct.ptr.buffer.atomic.umax d 416 166;amdgcn.struct.ptr.buffer.atomic.umin d 416 166;\
amdgcn.struct.ptr.buffer.atomic.xor d 416 166;amdgcn.struct.ptr.buffer.load - 373 168;\
amdgcn.struct.ptr.buffer.load.format - 373 168;amdgcn.struct.ptr.buffer.load.lds - 419 169;\
amdgcn.struct.ptr.buffer.store - 374 170;amdgcn.struct.ptr.buffer.store.format - 374 170;\
amdgcn.struct.ptr.tbuffer.load - 420 171;amdgcn.struct.ptr.tbuffer.store - 421 172;amdgcn.struct.tbuffer.load - 422 173;\
amdgcn.struct.tbuffer.store - 423 174;amdgcn.sudot4 - 424 175;amdgcn.sudot8 - 424 175;\
amdgcn.swmmac.bf16.16x16x32.bf16 d 425 176;amdgcn.swmmac.bf16.16x16x64.bf16 d 426 177;\
amdgcn.swmmac.bf16f32.16x16x64.bf16 d 426 177;amdgcn.swmmac.f16.16x16x128.bf8.bf8 d 427 178;\
amdgcn.swmmac.f16.16x16x128.bf8.fp8 d 427 178;amdgcn.swmmac.f16.16x16x128.fp8.bf8 d 427 178;\
amdgcn.swmmac.f16.16x16x128.fp8.fp8 d 427 178;amdgcn.swmmac.f16.16x16x32.f16 d 428 176;\
amdgcn.swmmac.f16.16x16x64.f16 d 426 177;amdgcn.swmmac.f32.16x16x128.bf8.bf8 d 427 178;\
amdgcn.swmmac.f32.16x16x128.bf8.fp8 d 427 178;amdgcn.swmmac.f32.16x16x128.fp8.bf8 d 427 178;\
amdgcn.swmmac.f32.16x16x128.fp8.fp8 d 427 178;amdgcn.swmmac.f32.16x16x32.bf16 d 429 176;\
amdgcn.swmmac.f32.16x16x32.bf8.bf8 d 429 176;amdgcn.swmmac.f32.16x16x32.bf8.fp8 d 429 176;\
amdgcn.swmmac.f32.16x16x32.f16 d 428 176;amdgcn.swmmac.f32.16x16x32.fp8.bf8 d 429 176;\
amdgcn.swmmac.f32.16x16x32.fp8.fp8 d 429 176;amdgcn.swmmac.f32.16x16x64.bf16 d 426 177;\
amdgcn.swmmac.f32.16x16x64.f16 d 426 177;amdgcn.swmmac.i32.16x16x128.iu8 d 430 179;\
amdgcn.swmmac.i32.16x16x32.iu4 d 431 180;amdgcn.swmmac.i32.16x16x32.iu8 d 431 180;\
amdgcn.swmmac.i32.16x16x64.iu4 d 431 180;amdgcn.tanh - 1 8;amdgcn.tensor.load.to.lds - 432 181;\
amdgcn.tensor.load.to.lds.d2 - 433 182;amdgcn.tensor.store.from.lds - 432 181;amdgcn.tensor.store.from.lds.d2 - 433 182;\
amdgcn.trig.preop - 434 8;amdgcn.ubfe - 390 8;amdgcn.udot2 - 392 7;amdgcn.udot4 - 8 7;amdgcn.udot8 - 8 7;\
amdgcn.unreachable - 14 183;amdgcn.update.dpp d 435 184;amdgcn.wave.barrier - 14 146;amdgcn.wave.id - 17 12;\
amdgcn.wave.reduce.add - 346 39;amdgcn.wave.reduce.and - 346 39;amdgcn.wave.reduce.fadd - 346 39;\
amdgcn.wave.reduce.fmax - 346 39;amdgcn.wave.reduce.fmin - 346 39;amdgcn.wave.reduce.fsub - 346 39;\
amdgcn.wave.reduce.max - 346 39;amdgcn.wave.reduce.min - 346 39;amdgcn.wave.reduce.or - 346 39;\
amdgcn.wave.reduce.sub - 346 39;amdgcn.wave.reduce.umax - 346 39;amdgcn.wave.reduce.umin - 346 39;\
amdgcn.wave.reduce.xor - 346 39;amdgcn.wave.shuffle - 346 147;amdgcn.wavefrontsize - 17 185;\
amdgcn.wmma.bf16.16x16x16.bf16 d 436 186;amdgcn.wmma.bf16.16x16x16.bf16.tied d 436 186;\
amdgcn.wmma.bf16.16x16x32.bf16 d 437 187;amdgcn.wmma.bf16f32.16x16x32.bf16 d 438 187;\
amdgcn.wmma.f16.16x16x128.bf8.bf8 d 439 188;amdgcn.wmma.f16.16x16x128.bf8.fp8 d 439 188;\
amdgcn.wmma.f16.16x16x128.fp8.bf8 d 439 188;amdgcn.wmma.f16.16x16x128.fp8.fp8 d 439 188;\
amdgcn.wmma.f16.16x16x16.f16 d 440 186;amdgcn.wmma.f16.16x16x16.f16.tied d 440 186;\
amdgcn.wmma.f16.16x16x32.f16 d 437 187;amdgcn.wmma.f16.16x16x64.bf8.bf8 d 439 188;\
amdgcn.wmma.f16.16x16x64.bf8.fp8 d 439 188;amdgcn.wmma.f16.16x16x64.fp8.bf8 d 439 188;\
amdgcn.wmma.f16.16x16x64.fp8.fp8 d 439 188;amdgcn.wmma.f32.16x16x128.bf8.bf8 d 439 188;\
amdgcn.wmma.f32.16x16x128.bf8.fp8 d 439 188;amdgcn.wmma.f32.16x16x128.f8f6f4 d 441 189;\
amdgcn.wmma.f32.16x16x128.fp8.bf8 d 439 188;amdgcn.wmma.f32.16x16x128.fp8.fp8 d 439 188;\
amdgcn.wmma.f32.16x16x16.bf16 d 442 9;amdgcn.wmma.f32.16x16x16.bf8.bf8 d 442 9;amdgcn.wmma.f32.16x16x16.bf8.fp8 d 442 9;\
amdgcn.wmma.f32.16x16x16.f16 d 443 9;amdgcn.wmma.f32.16x16x16.fp8.bf8 d 442 9;amdgcn.wmma.f32.16x16x16.fp8.fp8 d 442 9;\
amdgcn.wmma.f32.16x16x32.bf16 d 437 187;amdgcn.wmma.f32.16x16x32.f16 d 437 187;amdgcn.wmma.f32.16x16x4.f32 d 437 187;\
amdgcn.wmma.f32.16x16x64.bf8.bf8 d 439 188;amdgcn.wmma.f32.16x16x64.bf8.fp8 d 439 188;\
amdgcn.wmma.f32.16x16x64.fp8.bf8 d 439 188;amdgcn.wmma.f32.16x16x64.fp8.fp8 d 439 188;\
amdgcn.wmma.f32.32x16x128.f4 d 444 190;amdgcn.wmma.i32.16x16x16.iu4 d 445 191;amdgcn.wmma.i32.16x16x16.iu8 d 445 191;\
amdgcn.wmma.i32.16x16x32.iu4 d 445 191;amdgcn.wmma.i32.16x16x64.iu8 d 446 192;\
amdgcn.wmma.scale.f32.16x16x128.f8f6f4 d 447 193;amdgcn.wmma.scale.f32.32x16x128.f4 d 448 194;\
amdgcn.wmma.scale16.f32.16x16x128.f8f6f4 d 449 193;amdgcn.wmma.scale16.f32.32x16x128.f4 d 450 194;\
amdgcn.workgroup.id.x u 17 12;amdgcn.workgroup.id.y u 17 12;amdgcn.workgroup.id.z u 17 12;amdgcn.workitem.id.x d 17 195;\
amdgcn.workitem.id.y d 17 195;amdgcn.workitem.id.z d 17 195;amdgcn.wqm - 355 127;amdgcn.wqm.demote - 309 196;\
amdgcn.wqm.vote - 451 33;amdgcn.writelane d 452 33;amdgcn.wwm - 355 160;annotation - 453 197;arithmetic.fence - 1 8;\
asan.check.memaccess - 133 198;asin - 1 1;assume - 309 199;atan - 1 1;atan2 - 454 1;bitreverse - 395 8;bswap - 395 8;\
call.preallocated.arg - 455 200;call.preallocated.setup - 456 150;call.preallocated.teardown - 457 10;\
callbr.landingpad - 355 201;canonicalize - 1 8;ceil - 1 8;clear_cache - 458 202;clmul - 394 8;\
codeview.annotation - 459 203;convert.from.fp16 - 460 2;convert.to.fp16 - 461 2;copysign - 454 8;coro.align - 462 204;\
coro.alloc - 463 202;coro.alloca.alloc - 464 202;coro.alloca.free - 457 202;coro.alloca.get - 465 202;\
coro.async.context.alloc - 466 202;coro.async.context.dealloc - 467 202;coro.async.resume - 468 201;\
coro.async.size.replace - 458 202;coro.await.suspend.bool - 469 205;coro.await.suspend.handle - 470 205;\
coro.await.suspend.void - 470 205;coro.begin - 471 206;coro.begin.custom.abi - 472 206;coro.destroy - 467 205;\
coro.done - 308 207;coro.end - 473 202;coro.end.async - 474 202;coro.end.results - 475 202;coro.frame - 468 204;\
coro.free - 471 208;coro.id - 476 209;coro.id.async - 477 202;coro.id.retcon - 478 202;coro.id.retcon.once - 478 202;\
coro.is_in_ramp - 6 204;coro.noop - 468 204;coro.prepare.async - 3 204;coro.prepare.retcon - 3 204;\
coro.promise - 479 210;coro.resume - 467 205;coro.save - 480 201;coro.size - 462 204;coro.subfn.addr - 481 211;\
coro.suspend - 482 202;coro.suspend.async - 483 201;coro.suspend.retcon - 484 202;cos - 1 8;cosh - 1 1;ctlz - 0 0;\
ctpop - 395 8;cttz - 0 0;dbg.assign - 485 1;dbg.declare - 486 1;dbg.label - 459 1;dbg.value - 486 1;debugtrap - 14 202;\
donothing - 14 2;eh.dwarf.cfa - 487 202;eh.exceptioncode - 488 204;eh.exceptionpointer - 489 204;eh.recoverfp - 466 2;\
eh.return.i32 - 490 202;eh.return.i64 - 491 202;eh.sjlj.callsite - 117 212;eh.sjlj.functioncontext - 467 202;\
eh.sjlj.longjmp - 467 213;eh.sjlj.lsda - 468 204;eh.sjlj.setjmp - 492 202;eh.sjlj.setup.dispatch - 14 202;\
eh.typeid.for - 493 204;eh.unwind.init - 14 202;exp - 1 8;exp10 - 1 8;exp2 - 1 8;expect - 394 2;\
expect.with.probability - 494 148;experimental.constrained.acos - 495 214;experimental.constrained.asin - 495 214;\
experimental.constrained.atan - 495 214;experimental.constrained.atan2 - 496 214;\
experimental.constrained.ceil - 497 214;experimental.constrained.cos - 495 214;experimental.constrained.cosh - 495 214;\
experimental.constrained.exp - 495 214;experimental.constrained.exp2 - 495 214;experimental.constrained.fadd - 496 214;\
experimental.constrained.fcmp - 498 214;experimental.constrained.fcmps - 498 214;\
experimental.constrained.fdiv - 496 214;experimental.constrained.floor - 497 214;experimental.constrained.fma - 499 214;\
experimental.constrained.fmul - 496 214;experimental.constrained.fmuladd - 499 214;\
experimental.constrained.fpext - 500 214;experimental.constrained.fptosi - 501 214;\
experimental.constrained.fptoui - 501 214;experimental.constrained.fptrunc - 502 214;\
experimental.constrained.frem - 496 214;experimental.constrained.fsub - 496 214;\
experimental.constrained.ldexp - 503 214;experimental.constrained.llrint - 504 214;\
experimental.constrained.llround - 501 214;experimental.constrained.log - 495 214;\
experimental.constrained.log10 - 495 214;experimental.constrained.log2 - 495 214;\
experimental.constrained.lrint - 504 214;experimental.constrained.lround - 501 214;\
experimental.constrained.maximum - 505 214;experimental.constrained.maxnum - 505 214;\
experimental.constrained.minimum - 505 214;experimental.constrained.minnum - 505 214;\
experimental.constrained.nearbyint - 495 214;experimental.constrained.pow - 496 214;\
experimental.constrained.powi - 506 214;experimental.constrained.rint - 495 214;\
experimental.constrained.round - 497 214;experimental.constrained.roundeven - 497 214;\
experimental.constrained.sin - 495 214;experimental.constrained.sinh - 495 214;\
experimental.constrained.sitofp - 507 214;experimental.constrained.sqrt - 495 214;\
experimental.constrained.tan - 495 214;experimental.constrained.tanh - 495 214;experimental.constrained.trunc - 497 214;\
experimental.constrained.uitofp - 507 214;experimental.convergence.anchor - 508 147;\
experimental.convergence.entry - 508 147;experimental.convergence.loop - 508 147;experimental.cttz.elts - 509 0;\
experimental.deoptimize - 484 205;experimental.gc.get.pointer.base - 9 215;experimental.gc.get.pointer.offset - 510 215;\
experimental.gc.relocate - 511 216;experimental.gc.result - 512 2;experimental.gc.statepoint - 513 217;\
experimental.get.vector.length - 514 113;experimental.guard - 515 205;experimental.memset.pattern - 516 218;\
experimental.noalias.scope.decl - 459 197;experimental.patchpoint - 517 219;experimental.patchpoint.void - 518 219;\
experimental.stackmap - 519 220;experimental.vector.compress - 520 2;experimental.vector.extract.last.active - 521 1;\
experimental.vector.histogram.add - 522 221;experimental.vector.histogram.uadd.sat - 522 221;\
experimental.vector.histogram.umax - 522 221;experimental.vector.histogram.umin - 522 221;\
experimental.vector.match - 523 1;experimental.vp.reverse - 524 1;experimental.vp.splice - 525 222;\
experimental.vp.strided.load - 526 223;experimental.vp.strided.store - 527 224;experimental.widenable.condition - 6 225;\
fabs - 1 8;fake.use - 528 197;floor - 1 8;fma - 104 8;fmuladd - 104 8;fptosi.sat - 134 8;fptoui.sat - 134 8;\
fptrunc.round - 500 8;frameaddress - 529 226;frexp - 530 8;fshl - 531 8;fshr - 531 8;gcread - 466 227;gcroot - 458 202;\
gcwrite - 470 228;get.active.lane.mask - 532 1;get.dynamic.area.offset - 462 10;get.fpenv - 462 197;\
get.fpmode - 462 197;get.rounding - 17 197;hwasan.check.memaccess - 533 229;\
hwasan.check.memaccess.fixedshadow - 534 230;hwasan.check.memaccess.shortgranules - 533 229;\
hwasan.check.memaccess.shortgranules.fixedshadow - 534 230;icall.branch.funnel - 528 10;init.trampoline - 470 231;\
instrprof.callsite - 535 202;instrprof.cover - 536 202;instrprof.increment - 536 202;instrprof.increment.step - 537 202;\
instrprof.mcdc.parameters - 538 202;instrprof.mcdc.tvbitmap.update - 539 202;instrprof.timestamp - 536 202;\
instrprof.value.profile - 540 202;invariant.end - 541 232;invariant.start - 542 233;is.constant - 543 147;\
is.fpclass - 544 19;launder.invariant.group - 545 234;ldexp - 546 8;lifetime.end - 547 235;lifetime.start - 547 235;\
llrint - 134 8;llround - 134 8;load.relative - 548 3;localaddress - 468 2;localescape - 528 10;localrecover - 549 148;\
log - 1 8;log10 - 1 8;log2 - 1 8;loop.decrement - 307 236;loop.decrement.reg - 394 236;\
loop.dependence.raw.mask - 550 148;loop.dependence.war.mask - 550 148;lrint - 134 8;lround - 134 8;\
masked.compressstore - 551 224;masked.expandload - 552 237;masked.gather - 553 58;masked.load - 554 223;\
masked.scatter - 555 238;masked.store - 556 224;matrix.column.major.load - 557 239;matrix.column.major.store - 558 240;\
matrix.multiply - 559 116;matrix.transpose - 560 113;maximum - 454 8;maximumnum - 454 8;maxnum - 454 8;memcpy - 561 241;\
memcpy.element.unordered.atomic - 562 242;memcpy.inline - 561 241;memmove - 561 243;\
memmove.element.unordered.atomic - 562 242;memset - 563 218;memset.element.unordered.atomic - 564 244;\
memset.inline - 563 218;minimum - 454 8;minimumnum - 454 8;minnum - 454 8;modf - 565 1;nearbyint - 1 8;\
nvvm.activemask - 17 245;nvvm.add.rm.d - 566 1;nvvm.add.rm.f - 126 1;nvvm.add.rm.ftz.f - 126 1;\
nvvm.add.rm.ftz.sat.f - 126 1;nvvm.add.rm.sat.f - 126 1;nvvm.add.rn.d - 566 1;nvvm.add.rn.f - 126 1;\
nvvm.add.rn.ftz.f - 126 1;nvvm.add.rn.ftz.sat.f - 126 1;nvvm.add.rn.sat.f - 126 1;nvvm.add.rp.d - 566 1;\
nvvm.add.rp.f - 126 1;nvvm.add.rp.ftz.f - 126 1;nvvm.add.rp.ftz.sat.f - 126 1;nvvm.add.rp.sat.f - 126 1;\
nvvm.add.rz.d - 566 1;nvvm.add.rz.f - 126 1;nvvm.add.rz.ftz.f - 126 1;nvvm.add.rz.ftz.sat.f - 126 1;\
nvvm.add.rz.sat.f - 126 1;nvvm.applypriority.L2.evict.normal - 567 246;\
nvvm.applypriority.global.L2.evict.normal - 568 246;nvvm.atomic.add.gen.f.cta - 569 247;\
nvvm.atomic.add.gen.f.sys - 569 247;nvvm.atomic.add.gen.i.cta - 570 247;nvvm.atomic.add.gen.i.sys - 570 247;\
nvvm.atomic.and.gen.i.cta - 570 247;nvvm.atomic.and.gen.i.sys - 570 247;nvvm.atomic.cas.gen.i.cta - 571 247;\
nvvm.atomic.cas.gen.i.sys - 571 247;nvvm.atomic.dec.gen.i.cta - 570 247;nvvm.atomic.dec.gen.i.sys - 570 247;\
nvvm.atomic.exch.gen.i.cta - 570 247;nvvm.atomic.exch.gen.i.sys - 570 247;nvvm.atomic.inc.gen.i.cta - 570 247;\
nvvm.atomic.inc.gen.i.sys - 570 247;nvvm.atomic.max.gen.i.cta - 570 247;nvvm.atomic.max.gen.i.sys - 570 247;\
nvvm.atomic.min.gen.i.cta - 570 247;nvvm.atomic.min.gen.i.sys - 570 247;nvvm.atomic.or.gen.i.cta - 570 247;\
nvvm.atomic.or.gen.i.sys - 570 247;nvvm.atomic.xor.gen.i.cta - 570 247;nvvm.atomic.xor.gen.i.sys - 570 247;\
nvvm.bar.warp.sync - 117 248;nvvm.barrier.cluster.arrive - 14 248;nvvm.barrier.cluster.arrive.aligned - 14 248;\
nvvm.barrier.cluster.arrive.relaxed - 14 248;nvvm.barrier.cluster.arrive.relaxed.aligned - 14 248;\
nvvm.barrier.cluster.wait - 14 248;nvvm.barrier.cluster.wait.aligned - 14 248;\
nvvm.barrier.cta.arrive.aligned.count - 116 248;nvvm.barrier.cta.arrive.count - 116 248;\
nvvm.barrier.cta.red.and.aligned.all - 572 248;nvvm.barrier.cta.red.and.aligned.count - 573 248;\
nvvm.barrier.cta.red.and.all - 572 248;nvvm.barrier.cta.red.and.count - 573 248;\
nvvm.barrier.cta.red.or.aligned.all - 572 248;nvvm.barrier.cta.red.or.aligned.count - 573 248;\
nvvm.barrier.cta.red.or.all - 572 248;nvvm.barrier.cta.red.or.count - 573 248;\
nvvm.barrier.cta.red.popc.aligned.all - 574 248;nvvm.barrier.cta.red.popc.aligned.count - 575 248;\
nvvm.barrier.cta.red.popc.all - 574 248;nvvm.barrier.cta.red.popc.count - 575 248;\
nvvm.barrier.cta.sync.aligned.all - 117 248;nvvm.barrier.cta.sync.aligned.count - 116 248;\
nvvm.barrier.cta.sync.all - 117 248;nvvm.barrier.cta.sync.count - 116 248;nvvm.bf16x2.to.ue8m0x2.rp - 576 1;\
nvvm.bf16x2.to.ue8m0x2.rp.satfinite - 576 1;nvvm.bf16x2.to.ue8m0x2.rz - 576 1;\
nvvm.bf16x2.to.ue8m0x2.rz.satfinite - 576 1;nvvm.bf2h.rn - 577 1;nvvm.bf2h.rn.ftz - 577 1;nvvm.bmsk.clamp - 112 1;\
nvvm.bmsk.wrap - 112 1;nvvm.ceil.d - 578 1;nvvm.ceil.f - 377 1;nvvm.ceil.ftz.f - 377 1;\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.x - 579 1;\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.y - 579 1;\
nvvm.clusterlaunchcontrol.query_cancel.get_first_ctaid.z - 579 1;\
nvvm.clusterlaunchcontrol.query_cancel.is_canceled - 580 1;\
nvvm.clusterlaunchcontrol.try_cancel.async.multicast.shared - 581 221;\
nvvm.clusterlaunchcontrol.try_cancel.async.shared - 581 221;nvvm.compiler.error - 547 202;nvvm.compiler.warn - 547 202;\
nvvm.cos.approx.f - 377 2;nvvm.cos.approx.ftz.f - 377 2;nvvm.cp.async.bulk.commit.group - 14 202;\
nvvm.cp.async.bulk.global.to.shared.cluster - 582 249;nvvm.cp.async.bulk.global.to.shared.cta - 583 250;\
nvvm.cp.async.bulk.prefetch.L2 - 584 251;nvvm.cp.async.bulk.shared.cta.to.cluster - 585 252;\
nvvm.cp.async.bulk.shared.cta.to.global - 586 253;nvvm.cp.async.bulk.shared.cta.to.global.bytemask - 587 253;\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.3d - 588 254;nvvm.cp.async.bulk.tensor.g2s.cta.im2col.4d - 589 255;\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.5d - 590 256;nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.3d - 591 257;\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.4d - 589 255;nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.128.5d - 592 258;\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.3d - 591 257;nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.4d - 589 255;\
nvvm.cp.async.bulk.tensor.g2s.cta.im2col.w.5d - 592 258;nvvm.cp.async.bulk.tensor.g2s.cta.tile.1d - 593 259;\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.2d - 594 260;nvvm.cp.async.bulk.tensor.g2s.cta.tile.3d - 595 261;\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.4d - 596 254;nvvm.cp.async.bulk.tensor.g2s.cta.tile.5d - 597 257;\
nvvm.cp.async.bulk.tensor.g2s.cta.tile.gather4.2d - 597 257;nvvm.cp.async.bulk.tensor.g2s.im2col.3d - 598 262;\
nvvm.cp.async.bulk.tensor.g2s.im2col.4d - 599 263;nvvm.cp.async.bulk.tensor.g2s.im2col.5d - 600 264;\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.3d - 601 265;nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.4d - 599 263;\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.128.5d - 602 266;nvvm.cp.async.bulk.tensor.g2s.im2col.w.3d - 601 265;\
nvvm.cp.async.bulk.tensor.g2s.im2col.w.4d - 599 263;nvvm.cp.async.bulk.tensor.g2s.im2col.w.5d - 602 266;\
nvvm.cp.async.bulk.tensor.g2s.tile.1d - 603 267;nvvm.cp.async.bulk.tensor.g2s.tile.2d - 604 268;\
nvvm.cp.async.bulk.tensor.g2s.tile.3d - 605 269;nvvm.cp.async.bulk.tensor.g2s.tile.4d - 606 262;\
nvvm.cp.async.bulk.tensor.g2s.tile.5d - 607 265;nvvm.cp.async.bulk.tensor.g2s.tile.gather4.2d - 607 265;\
nvvm.cp.async.bulk.tensor.prefetch.im2col.3d - 608 270;nvvm.cp.async.bulk.tensor.prefetch.im2col.4d - 609 271;\
nvvm.cp.async.bulk.tensor.prefetch.im2col.5d - 610 272;nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.3d - 611 273;\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.4d - 609 271;\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.128.5d - 612 274;nvvm.cp.async.bulk.tensor.prefetch.im2col.w.3d - 611 273;\
nvvm.cp.async.bulk.tensor.prefetch.im2col.w.4d - 609 271;nvvm.cp.async.bulk.tensor.prefetch.im2col.w.5d - 612 274;\
nvvm.cp.async.bulk.tensor.prefetch.tile.1d - 613 275;nvvm.cp.async.bulk.tensor.prefetch.tile.2d - 614 276;\
nvvm.cp.async.bulk.tensor.prefetch.tile.3d - 615 277;nvvm.cp.async.bulk.tensor.prefetch.tile.4d - 616 270;\
nvvm.cp.async.bulk.tensor.prefetch.tile.5d - 617 273;nvvm.cp.async.bulk.tensor.prefetch.tile.gather4.2d - 617 273;\
nvvm.cp.async.bulk.tensor.reduce.add.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.add.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.add.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.add.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.add.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.add.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.add.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.add.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.and.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.and.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.and.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.and.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.and.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.and.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.and.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.and.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.dec.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.dec.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.dec.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.dec.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.dec.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.dec.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.inc.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.inc.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.inc.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.inc.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.inc.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.inc.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.max.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.max.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.max.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.max.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.max.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.max.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.max.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.max.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.min.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.min.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.min.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.min.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.min.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.min.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.min.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.min.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.or.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.or.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.or.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.or.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.or.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.or.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.or.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.or.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.reduce.xor.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.reduce.xor.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.reduce.xor.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.reduce.xor.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.reduce.xor.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.reduce.xor.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.s2g.im2col.3d - 618 278;nvvm.cp.async.bulk.tensor.s2g.im2col.4d - 619 279;\
nvvm.cp.async.bulk.tensor.s2g.im2col.5d - 620 280;nvvm.cp.async.bulk.tensor.s2g.tile.1d - 621 281;\
nvvm.cp.async.bulk.tensor.s2g.tile.2d - 622 282;nvvm.cp.async.bulk.tensor.s2g.tile.3d - 618 278;\
nvvm.cp.async.bulk.tensor.s2g.tile.4d - 619 279;nvvm.cp.async.bulk.tensor.s2g.tile.5d - 620 280;\
nvvm.cp.async.bulk.tensor.s2g.tile.scatter4.2d - 620 280;nvvm.cp.async.bulk.wait.group - 117 283;\
nvvm.cp.async.bulk.wait.group.read - 117 283;nvvm.cp.async.ca.shared.global.16 - 623 284;\
nvvm.cp.async.ca.shared.global.16.s - 624 284;nvvm.cp.async.ca.shared.global.4 - 623 284;\
nvvm.cp.async.ca.shared.global.4.s - 624 284;nvvm.cp.async.ca.shared.global.8 - 623 284;\
nvvm.cp.async.ca.shared.global.8.s - 624 284;nvvm.cp.async.cg.shared.global.16 - 623 284;\
nvvm.cp.async.cg.shared.global.16.s - 624 284;nvvm.cp.async.commit.group - 14 202;\
nvvm.cp.async.mbarrier.arrive - 467 248;nvvm.cp.async.mbarrier.arrive.noinc - 467 248;\
nvvm.cp.async.mbarrier.arrive.noinc.shared - 110 248;nvvm.cp.async.mbarrier.arrive.shared - 110 248;\
nvvm.cp.async.wait.all - 14 202;nvvm.cp.async.wait.group - 117 283;nvvm.d2f.rm - 625 1;nvvm.d2f.rm.ftz - 625 1;\
nvvm.d2f.rn - 625 1;nvvm.d2f.rn.ftz - 625 1;nvvm.d2f.rp - 625 1;nvvm.d2f.rp.ftz - 625 1;nvvm.d2f.rz - 625 1;\
nvvm.d2f.rz.ftz - 625 1;nvvm.d2i.hi - 626 1;nvvm.d2i.lo - 626 1;nvvm.d2i.rm - 626 1;nvvm.d2i.rn - 626 1;\
nvvm.d2i.rp - 626 1;nvvm.d2i.rz - 626 1;nvvm.d2ll.rm - 627 1;nvvm.d2ll.rn - 627 1;nvvm.d2ll.rp - 627 1;\
nvvm.d2ll.rz - 627 1;nvvm.d2ui.rm - 626 1;nvvm.d2ui.rn - 626 1;nvvm.d2ui.rp - 626 1;nvvm.d2ui.rz - 626 1;\
nvvm.d2ull.rm - 627 1;nvvm.d2ull.rn - 627 1;nvvm.d2ull.rp - 627 1;nvvm.d2ull.rz - 627 1;nvvm.discard.L2 - 567 285;\
nvvm.discard.global.L2 - 568 285;nvvm.div.approx.f - 126 2;nvvm.div.approx.ftz.f - 126 2;nvvm.div.full - 126 2;\
nvvm.div.full.ftz - 126 2;nvvm.div.rm.d - 566 2;nvvm.div.rm.f - 126 2;nvvm.div.rm.ftz.f - 126 2;nvvm.div.rn.d - 566 2;\
nvvm.div.rn.f - 126 2;nvvm.div.rn.ftz.f - 126 2;nvvm.div.rp.d - 566 2;nvvm.div.rp.f - 126 2;nvvm.div.rp.ftz.f - 126 2;\
nvvm.div.rz.d - 566 2;nvvm.div.rz.f - 126 2;nvvm.div.rz.ftz.f - 126 2;nvvm.e2m1x2.to.f16x2.rn - 33 1;\
nvvm.e2m1x2.to.f16x2.rn.relu - 33 1;nvvm.e2m3x2.to.f16x2.rn - 33 1;nvvm.e2m3x2.to.f16x2.rn.relu - 33 1;\
nvvm.e3m2x2.to.f16x2.rn - 33 1;nvvm.e3m2x2.to.f16x2.rn.relu - 33 1;nvvm.e4m3x2.to.f16x2.rn - 33 1;\
nvvm.e4m3x2.to.f16x2.rn.relu - 33 1;nvvm.e5m2x2.to.f16x2.rn - 33 1;nvvm.e5m2x2.to.f16x2.rn.relu - 33 1;\
nvvm.elect.sync - 628 286;nvvm.ex2.approx - 1 2;nvvm.ex2.approx.ftz - 1 2;nvvm.exit - 14 287;\
nvvm.f16x2.to.e4m3x2.rn - 31 1;nvvm.f16x2.to.e4m3x2.rn.relu - 31 1;nvvm.f16x2.to.e5m2x2.rn - 31 1;\
nvvm.f16x2.to.e5m2x2.rn.relu - 31 1;nvvm.f2bf16.rn - 629 1;nvvm.f2bf16.rn.relu - 629 1;\
nvvm.f2bf16.rn.relu.satfinite - 629 1;nvvm.f2bf16.rn.satfinite - 629 1;nvvm.f2bf16.rz - 629 1;\
nvvm.f2bf16.rz.relu - 629 1;nvvm.f2bf16.rz.relu.satfinite - 629 1;nvvm.f2bf16.rz.satfinite - 629 1;\
nvvm.f2f16.rn - 630 1;nvvm.f2f16.rn.relu - 630 1;nvvm.f2f16.rn.relu.satfinite - 630 1;nvvm.f2f16.rn.satfinite - 630 1;\
nvvm.f2f16.rz - 630 1;nvvm.f2f16.rz.relu - 630 1;nvvm.f2f16.rz.relu.satfinite - 630 1;nvvm.f2f16.rz.satfinite - 630 1;\
nvvm.f2h.rn - 631 1;nvvm.f2h.rn.ftz - 631 1;nvvm.f2i.rm - 632 1;nvvm.f2i.rm.ftz - 632 1;nvvm.f2i.rn - 632 1;\
nvvm.f2i.rn.ftz - 632 1;nvvm.f2i.rp - 632 1;nvvm.f2i.rp.ftz - 632 1;nvvm.f2i.rz - 632 1;nvvm.f2i.rz.ftz - 632 1;\
nvvm.f2ll.rm - 633 1;nvvm.f2ll.rm.ftz - 633 1;nvvm.f2ll.rn - 633 1;nvvm.f2ll.rn.ftz - 633 1;nvvm.f2ll.rp - 633 1;\
nvvm.f2ll.rp.ftz - 633 1;nvvm.f2ll.rz - 633 1;nvvm.f2ll.rz.ftz - 633 1;nvvm.f2tf32.rn - 632 1;\
nvvm.f2tf32.rn.relu - 632 1;nvvm.f2tf32.rn.relu.satfinite - 632 1;nvvm.f2tf32.rn.satfinite - 632 1;\
nvvm.f2tf32.rna - 632 1;nvvm.f2tf32.rna.satfinite - 632 1;nvvm.f2tf32.rz - 632 1;nvvm.f2tf32.rz.relu - 632 1;\
nvvm.f2tf32.rz.relu.satfinite - 632 1;nvvm.f2tf32.rz.satfinite - 632 1;nvvm.f2ui.rm - 632 1;nvvm.f2ui.rm.ftz - 632 1;\
nvvm.f2ui.rn - 632 1;nvvm.f2ui.rn.ftz - 632 1;nvvm.f2ui.rp - 632 1;nvvm.f2ui.rp.ftz - 632 1;nvvm.f2ui.rz - 632 1;\
nvvm.f2ui.rz.ftz - 632 1;nvvm.f2ull.rm - 633 1;nvvm.f2ull.rm.ftz - 633 1;nvvm.f2ull.rn - 633 1;\
nvvm.f2ull.rn.ftz - 633 1;nvvm.f2ull.rp - 633 1;nvvm.f2ull.rp.ftz - 633 1;nvvm.f2ull.rz - 633 1;\
nvvm.f2ull.rz.ftz - 633 1;nvvm.f32x4.to.e2m1x4.rs.relu.satfinite - 634 1;nvvm.f32x4.to.e2m1x4.rs.satfinite - 634 1;\
nvvm.f32x4.to.e2m3x4.rs.relu.satfinite - 635 1;nvvm.f32x4.to.e2m3x4.rs.satfinite - 635 1;\
nvvm.f32x4.to.e3m2x4.rs.relu.satfinite - 635 1;nvvm.f32x4.to.e3m2x4.rs.satfinite - 635 1;\
nvvm.f32x4.to.e4m3x4.rs.relu.satfinite - 635 1;nvvm.f32x4.to.e4m3x4.rs.satfinite - 635 1;\
nvvm.f32x4.to.e5m2x4.rs.relu.satfinite - 635 1;nvvm.f32x4.to.e5m2x4.rs.satfinite - 635 1;nvvm.fabs - 1 1;\
nvvm.fabs.ftz - 1 1;nvvm.fence.acquire.sync_restrict.space.cluster.scope.cluster - 14 288;\
nvvm.fence.mbarrier_init.release.cluster - 14 288;nvvm.fence.proxy.alias - 14 288;nvvm.fence.proxy.async - 14 288;\
nvvm.fence.proxy.async.global - 14 288;nvvm.fence.proxy.async.shared_cluster - 14 288;\
nvvm.fence.proxy.async.shared_cta - 14 288;\
nvvm.fence.proxy.async_generic.acquire.sync_restrict.space.cluster.scope.cluster - 14 288;\
nvvm.fence.proxy.async_generic.release.sync_restrict.space.cta.scope.cluster - 14 288;\
nvvm.fence.proxy.tensormap_generic.acquire.cluster - 133 289;nvvm.fence.proxy.tensormap_generic.acquire.cta - 133 289;\
nvvm.fence.proxy.tensormap_generic.acquire.gpu - 133 289;nvvm.fence.proxy.tensormap_generic.acquire.sys - 133 289;\
nvvm.fence.proxy.tensormap_generic.release.cluster - 14 288;nvvm.fence.proxy.tensormap_generic.release.cta - 14 288;\
nvvm.fence.proxy.tensormap_generic.release.gpu - 14 288;nvvm.fence.proxy.tensormap_generic.release.sys - 14 288;\
nvvm.fence.release.sync_restrict.space.cta.scope.cluster - 14 288;nvvm.fence.sc.cluster - 14 288;\
nvvm.ff.to.e2m1x2.rn.relu.satfinite - 636 1;nvvm.ff.to.e2m1x2.rn.satfinite - 636 1;\
nvvm.ff.to.e2m3x2.rn.relu.satfinite - 636 1;nvvm.ff.to.e2m3x2.rn.satfinite - 636 1;\
nvvm.ff.to.e3m2x2.rn.relu.satfinite - 636 1;nvvm.ff.to.e3m2x2.rn.satfinite - 636 1;nvvm.ff.to.e4m3x2.rn - 636 1;\
nvvm.ff.to.e4m3x2.rn.relu - 636 1;nvvm.ff.to.e5m2x2.rn - 636 1;nvvm.ff.to.e5m2x2.rn.relu - 636 1;\
nvvm.ff.to.ue8m0x2.rp - 636 1;nvvm.ff.to.ue8m0x2.rp.satfinite - 636 1;nvvm.ff.to.ue8m0x2.rz - 636 1;\
nvvm.ff.to.ue8m0x2.rz.satfinite - 636 1;nvvm.ff2bf16x2.rn - 637 1;nvvm.ff2bf16x2.rn.relu - 637 1;\
nvvm.ff2bf16x2.rn.relu.satfinite - 637 1;nvvm.ff2bf16x2.rn.satfinite - 637 1;nvvm.ff2bf16x2.rs - 99 1;\
nvvm.ff2bf16x2.rs.relu - 99 1;nvvm.ff2bf16x2.rs.relu.satfinite - 99 1;nvvm.ff2bf16x2.rs.satfinite - 99 1;\
nvvm.ff2bf16x2.rz - 637 1;nvvm.ff2bf16x2.rz.relu - 637 1;nvvm.ff2bf16x2.rz.relu.satfinite - 637 1;\
nvvm.ff2bf16x2.rz.satfinite - 637 1;nvvm.ff2f16x2.rn - 38 1;nvvm.ff2f16x2.rn.relu - 38 1;\
nvvm.ff2f16x2.rn.relu.satfinite - 38 1;nvvm.ff2f16x2.rn.satfinite - 38 1;nvvm.ff2f16x2.rs - 100 1;\
nvvm.ff2f16x2.rs.relu - 100 1;nvvm.ff2f16x2.rs.relu.satfinite - 100 1;nvvm.ff2f16x2.rs.satfinite - 100 1;\
nvvm.ff2f16x2.rz - 38 1;nvvm.ff2f16x2.rz.relu - 38 1;nvvm.ff2f16x2.rz.relu.satfinite - 38 1;\
nvvm.ff2f16x2.rz.satfinite - 38 1;nvvm.flo.s - 638 0;nvvm.flo.u - 638 0;nvvm.floor.d - 578 1;nvvm.floor.f - 377 1;\
nvvm.floor.ftz.f - 377 1;nvvm.fma.rm.d - 639 8;nvvm.fma.rm.f - 27 1;nvvm.fma.rm.ftz.f - 27 1;\
nvvm.fma.rm.ftz.sat.f - 27 1;nvvm.fma.rm.sat.f - 27 1;nvvm.fma.rn.bf16 - 640 1;nvvm.fma.rn.bf16x2 - 641 1;\
nvvm.fma.rn.d - 639 8;nvvm.fma.rn.f - 27 1;nvvm.fma.rn.f16 - 642 1;nvvm.fma.rn.f16x2 - 643 1;\
nvvm.fma.rn.ftz.bf16 - 640 1;nvvm.fma.rn.ftz.bf16x2 - 641 1;nvvm.fma.rn.ftz.f - 27 1;nvvm.fma.rn.ftz.f16 - 642 1;\
nvvm.fma.rn.ftz.f16x2 - 643 1;nvvm.fma.rn.ftz.relu.bf16 - 640 1;nvvm.fma.rn.ftz.relu.bf16x2 - 641 1;\
nvvm.fma.rn.ftz.relu.f16 - 642 1;nvvm.fma.rn.ftz.relu.f16x2 - 643 1;nvvm.fma.rn.ftz.sat.bf16 - 640 1;\
nvvm.fma.rn.ftz.sat.bf16x2 - 641 1;nvvm.fma.rn.ftz.sat.f - 27 1;nvvm.fma.rn.ftz.sat.f16 - 642 1;\
nvvm.fma.rn.ftz.sat.f16x2 - 643 1;nvvm.fma.rn.relu.bf16 - 640 1;nvvm.fma.rn.relu.bf16x2 - 641 1;\
nvvm.fma.rn.relu.f16 - 642 1;nvvm.fma.rn.relu.f16x2 - 643 1;nvvm.fma.rn.sat.bf16 - 640 1;nvvm.fma.rn.sat.bf16x2 - 641 1;\
nvvm.fma.rn.sat.f - 27 1;nvvm.fma.rn.sat.f16 - 642 1;nvvm.fma.rn.sat.f16x2 - 643 1;nvvm.fma.rp.d - 639 8;\
nvvm.fma.rp.f - 27 1;nvvm.fma.rp.ftz.f - 27 1;nvvm.fma.rp.ftz.sat.f - 27 1;nvvm.fma.rp.sat.f - 27 1;\
nvvm.fma.rz.d - 639 8;nvvm.fma.rz.f - 27 1;nvvm.fma.rz.ftz.f - 27 1;nvvm.fma.rz.ftz.sat.f - 27 1;\
nvvm.fma.rz.sat.f - 27 1;nvvm.fmax.bf16 - 644 1;nvvm.fmax.bf16x2 - 645 1;nvvm.fmax.d - 566 1;nvvm.fmax.f - 126 1;\
nvvm.fmax.f16 - 646 1;nvvm.fmax.f16x2 - 647 1;nvvm.fmax.ftz.bf16 - 644 1;nvvm.fmax.ftz.bf16x2 - 645 1;\
nvvm.fmax.ftz.f - 126 1;nvvm.fmax.ftz.f16 - 646 1;nvvm.fmax.ftz.f16x2 - 647 1;nvvm.fmax.ftz.nan.bf16 - 644 1;\
nvvm.fmax.ftz.nan.bf16x2 - 645 1;nvvm.fmax.ftz.nan.f - 126 1;nvvm.fmax.ftz.nan.f16 - 646 1;\
nvvm.fmax.ftz.nan.f16x2 - 647 1;nvvm.fmax.ftz.nan.xorsign.abs.bf16 - 644 1;nvvm.fmax.ftz.nan.xorsign.abs.bf16x2 - 645 1;\
nvvm.fmax.ftz.nan.xorsign.abs.f - 126 1;nvvm.fmax.ftz.nan.xorsign.abs.f16 - 646 1;\
nvvm.fmax.ftz.nan.xorsign.abs.f16x2 - 647 1;nvvm.fmax.ftz.xorsign.abs.bf16 - 644 1;\
nvvm.fmax.ftz.xorsign.abs.bf16x2 - 645 1;nvvm.fmax.ftz.xorsign.abs.f - 126 1;nvvm.fmax.ftz.xorsign.abs.f16 - 646 1;\
nvvm.fmax.ftz.xorsign.abs.f16x2 - 647 1;nvvm.fmax.nan.bf16 - 644 1;nvvm.fmax.nan.bf16x2 - 645 1;nvvm.fmax.nan.f - 126 1;\
nvvm.fmax.nan.f16 - 646 1;nvvm.fmax.nan.f16x2 - 647 1;nvvm.fmax.nan.xorsign.abs.bf16 - 644 1;\
nvvm.fmax.nan.xorsign.abs.bf16x2 - 645 1;nvvm.fmax.nan.xorsign.abs.f - 126 1;nvvm.fmax.nan.xorsign.abs.f16 - 646 1;\
nvvm.fmax.nan.xorsign.abs.f16x2 - 647 1;nvvm.fmax.xorsign.abs.bf16 - 644 1;nvvm.fmax.xorsign.abs.bf16x2 - 645 1;\
nvvm.fmax.xorsign.abs.f - 126 1;nvvm.fmax.xorsign.abs.f16 - 646 1;nvvm.fmax.xorsign.abs.f16x2 - 647 1;\
nvvm.fmin.bf16 - 644 1;nvvm.fmin.bf16x2 - 645 1;nvvm.fmin.d - 566 1;nvvm.fmin.f - 126 1;nvvm.fmin.f16 - 646 1;\
nvvm.fmin.f16x2 - 647 1;nvvm.fmin.ftz.bf16 - 644 1;nvvm.fmin.ftz.bf16x2 - 645 1;nvvm.fmin.ftz.f - 126 1;\
nvvm.fmin.ftz.f16 - 646 1;nvvm.fmin.ftz.f16x2 - 647 1;nvvm.fmin.ftz.nan.bf16 - 644 1;nvvm.fmin.ftz.nan.bf16x2 - 645 1;\
nvvm.fmin.ftz.nan.f - 126 1;nvvm.fmin.ftz.nan.f16 - 646 1;nvvm.fmin.ftz.nan.f16x2 - 647 1;\
nvvm.fmin.ftz.nan.xorsign.abs.bf16 - 644 1;nvvm.fmin.ftz.nan.xorsign.abs.bf16x2 - 645 1;\
nvvm.fmin.ftz.nan.xorsign.abs.f - 126 1;nvvm.fmin.ftz.nan.xorsign.abs.f16 - 646 1;\
nvvm.fmin.ftz.nan.xorsign.abs.f16x2 - 647 1;nvvm.fmin.ftz.xorsign.abs.bf16 - 644 1;\
nvvm.fmin.ftz.xorsign.abs.bf16x2 - 645 1;nvvm.fmin.ftz.xorsign.abs.f - 126 1;nvvm.fmin.ftz.xorsign.abs.f16 - 646 1;\
nvvm.fmin.ftz.xorsign.abs.f16x2 - 647 1;nvvm.fmin.nan.bf16 - 644 1;nvvm.fmin.nan.bf16x2 - 645 1;nvvm.fmin.nan.f - 126 1;\
nvvm.fmin.nan.f16 - 646 1;nvvm.fmin.nan.f16x2 - 647 1;nvvm.fmin.nan.xorsign.abs.bf16 - 644 1;\
nvvm.fmin.nan.xorsign.abs.bf16x2 - 645 1;nvvm.fmin.nan.xorsign.abs.f - 126 1;nvvm.fmin.nan.xorsign.abs.f16 - 646 1;\
nvvm.fmin.nan.xorsign.abs.f16x2 - 647 1;nvvm.fmin.xorsign.abs.bf16 - 644 1;nvvm.fmin.xorsign.abs.bf16x2 - 645 1;\
nvvm.fmin.xorsign.abs.f - 126 1;nvvm.fmin.xorsign.abs.f16 - 646 1;nvvm.fmin.xorsign.abs.f16x2 - 647 1;nvvm.fns - 10 1;\
nvvm.fshl.clamp - 531 1;nvvm.fshr.clamp - 531 1;nvvm.getctarank - 492 290;nvvm.getctarank.shared.cluster - 385 290;\
nvvm.griddepcontrol.launch.dependents - 14 202;nvvm.griddepcontrol.wait - 14 202;nvvm.i2d.rm - 648 1;\
nvvm.i2d.rn - 648 1;nvvm.i2d.rp - 648 1;nvvm.i2d.rz - 648 1;nvvm.i2f.rm - 30 1;nvvm.i2f.rn - 30 1;nvvm.i2f.rp - 30 1;\
nvvm.i2f.rz - 30 1;nvvm.idp2a.s.s - 649 222;nvvm.idp2a.s.u - 649 222;nvvm.idp2a.u.s - 649 222;nvvm.idp2a.u.u - 649 222;\
nvvm.idp4a.s.s - 10 1;nvvm.idp4a.s.u - 10 1;nvvm.idp4a.u.s - 10 1;nvvm.idp4a.u.u - 10 1;\
nvvm.internal.addrspace.wrap - 9 291;nvvm.is_explicit_cluster - 6 12;nvvm.isspacep.const - 308 290;\
nvvm.isspacep.global - 308 290;nvvm.isspacep.local - 308 290;nvvm.isspacep.shared - 308 290;\
nvvm.isspacep.shared.cluster - 308 290;nvvm.istypep.sampler - 650 2;nvvm.istypep.surface - 650 2;\
nvvm.istypep.texture - 650 2;nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8 - 651 292;\
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b4x16_p64 - 651 292;\
nvvm.ldmatrix.sync.aligned.m16n16.x1.trans.b8x16.b6x16_p32 - 651 292;\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8 - 652 292;\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b4x16_p64 - 652 292;\
nvvm.ldmatrix.sync.aligned.m16n16.x2.trans.b8x16.b6x16_p32 - 652 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b4x16_p64 - 493 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x1.b8x16.b6x16_p32 - 493 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b4x16_p64 - 651 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x2.b8x16.b6x16_p32 - 651 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b4x16_p64 - 652 292;\
nvvm.ldmatrix.sync.aligned.m8n16.x4.b8x16.b6x16_p32 - 652 292;nvvm.ldmatrix.sync.aligned.m8n8.x1.b16 - 493 292;\
nvvm.ldmatrix.sync.aligned.m8n8.x1.trans.b16 - 493 292;nvvm.ldmatrix.sync.aligned.m8n8.x2.b16 - 651 292;\
nvvm.ldmatrix.sync.aligned.m8n8.x2.trans.b16 - 651 292;nvvm.ldmatrix.sync.aligned.m8n8.x4.b16 - 652 292;\
nvvm.ldmatrix.sync.aligned.m8n8.x4.trans.b16 - 652 292;nvvm.ldu.global.f - 653 293;nvvm.ldu.global.i - 654 293;\
nvvm.ldu.global.p - 655 293;nvvm.lg2.approx.d - 578 2;nvvm.lg2.approx.f - 377 2;nvvm.lg2.approx.ftz.f - 377 2;\
nvvm.ll2d.rm - 656 1;nvvm.ll2d.rn - 656 1;nvvm.ll2d.rp - 656 1;nvvm.ll2d.rz - 656 1;nvvm.ll2f.rm - 657 1;\
nvvm.ll2f.rn - 657 1;nvvm.ll2f.rp - 657 1;nvvm.ll2f.rz - 657 1;nvvm.lohi.i2d - 658 1;nvvm.mapa - 659 290;\
nvvm.mapa.shared.cluster - 660 290;nvvm.match.all.sync.i32p - 661 245;nvvm.match.all.sync.i64p - 662 245;\
nvvm.match.any.sync.i32 - 112 245;nvvm.match.any.sync.i64 - 663 245;nvvm.mbarrier.arrive - 664 248;\
nvvm.mbarrier.arrive.drop - 664 248;nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cluster.space.cta - 666 294;\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.arrive.drop.expect.tx.relaxed.scope.cta.space.cta - 666 294;\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cluster - 665 248;\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cluster.space.cta - 666 248;\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cluster - 665 248;\
nvvm.mbarrier.arrive.drop.expect.tx.scope.cta.space.cta - 666 248;nvvm.mbarrier.arrive.drop.noComplete - 667 248;\
nvvm.mbarrier.arrive.drop.noComplete.shared - 666 248;\
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.arrive.drop.relaxed.scope.cluster.space.cta - 666 294;\
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.arrive.drop.relaxed.scope.cta.space.cta - 666 294;\
nvvm.mbarrier.arrive.drop.scope.cluster.space.cluster - 665 248;\
nvvm.mbarrier.arrive.drop.scope.cluster.space.cta - 666 248;nvvm.mbarrier.arrive.drop.scope.cta.space.cluster - 665 248;\
nvvm.mbarrier.arrive.drop.scope.cta.space.cta - 666 248;nvvm.mbarrier.arrive.drop.shared - 668 248;\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cluster.space.cta - 666 294;\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.arrive.expect.tx.relaxed.scope.cta.space.cta - 666 294;\
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cluster - 665 248;\
nvvm.mbarrier.arrive.expect.tx.scope.cluster.space.cta - 666 248;\
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cluster - 665 248;\
nvvm.mbarrier.arrive.expect.tx.scope.cta.space.cta - 666 248;nvvm.mbarrier.arrive.noComplete - 667 248;\
nvvm.mbarrier.arrive.noComplete.shared - 666 248;nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.arrive.relaxed.scope.cluster.space.cta - 666 294;\
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.arrive.relaxed.scope.cta.space.cta - 666 294;nvvm.mbarrier.arrive.scope.cluster.space.cluster - 665 248;\
nvvm.mbarrier.arrive.scope.cluster.space.cta - 666 248;nvvm.mbarrier.arrive.scope.cta.space.cluster - 665 248;\
nvvm.mbarrier.arrive.scope.cta.space.cta - 666 248;nvvm.mbarrier.arrive.shared - 668 248;\
nvvm.mbarrier.complete.tx.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.complete.tx.scope.cluster.space.cta - 379 294;nvvm.mbarrier.complete.tx.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.complete.tx.scope.cta.space.cta - 379 294;nvvm.mbarrier.expect.tx.scope.cluster.space.cluster - 665 294;\
nvvm.mbarrier.expect.tx.scope.cluster.space.cta - 379 294;nvvm.mbarrier.expect.tx.scope.cta.space.cluster - 665 294;\
nvvm.mbarrier.expect.tx.scope.cta.space.cta - 379 294;nvvm.mbarrier.init - 133 248;nvvm.mbarrier.init.shared - 379 248;\
nvvm.mbarrier.inval - 467 295;nvvm.mbarrier.inval.shared - 110 295;nvvm.mbarrier.pending.count - 669 296;\
nvvm.mbarrier.test.wait - 670 248;nvvm.mbarrier.test.wait.parity.relaxed.scope.cluster.space.cta - 671 297;\
nvvm.mbarrier.test.wait.parity.relaxed.scope.cta.space.cta - 671 297;\
nvvm.mbarrier.test.wait.parity.scope.cluster.space.cta - 671 298;\
nvvm.mbarrier.test.wait.parity.scope.cta.space.cta - 671 298;\
nvvm.mbarrier.test.wait.relaxed.scope.cluster.space.cta - 672 297;\
nvvm.mbarrier.test.wait.relaxed.scope.cta.space.cta - 672 297;nvvm.mbarrier.test.wait.scope.cluster.space.cta - 672 298;\
nvvm.mbarrier.test.wait.scope.cta.space.cta - 672 298;nvvm.mbarrier.test.wait.shared - 672 248;\
nvvm.mbarrier.try.wait.parity.relaxed.scope.cluster.space.cta - 671 297;\
nvvm.mbarrier.try.wait.parity.relaxed.scope.cta.space.cta - 671 297;\
nvvm.mbarrier.try.wait.parity.scope.cluster.space.cta - 671 298;\
nvvm.mbarrier.try.wait.parity.scope.cta.space.cta - 671 298;\
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cluster.space.cta - 673 297;\
nvvm.mbarrier.try.wait.parity.tl.relaxed.scope.cta.space.cta - 673 297;\
nvvm.mbarrier.try.wait.parity.tl.scope.cluster.space.cta - 673 298;\
nvvm.mbarrier.try.wait.parity.tl.scope.cta.space.cta - 673 298;\
nvvm.mbarrier.try.wait.relaxed.scope.cluster.space.cta - 672 297;\
nvvm.mbarrier.try.wait.relaxed.scope.cta.space.cta - 672 297;nvvm.mbarrier.try.wait.scope.cluster.space.cta - 672 298;\
nvvm.mbarrier.try.wait.scope.cta.space.cta - 672 298;\
nvvm.mbarrier.try.wait.tl.relaxed.scope.cluster.space.cta - 674 297;\
nvvm.mbarrier.try.wait.tl.relaxed.scope.cta.space.cta - 674 297;\
nvvm.mbarrier.try.wait.tl.scope.cluster.space.cta - 674 298;nvvm.mbarrier.try.wait.tl.scope.cta.space.cta - 674 298;\
nvvm.membar.cta - 14 288;nvvm.membar.gl - 14 288;nvvm.membar.sys - 14 288;\
nvvm.mma.and.popc.m16n8k128.row.col.b1 - 675 299;nvvm.mma.and.popc.m16n8k256.row.col.b1 - 676 299;\
nvvm.mma.and.popc.m8n8k128.row.col.b1 - 677 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k32.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 - 678 299;\
nvvm.mma.block.scale.m16n8k64.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 - 678 299;\
nvvm.mma.m16n8k16.row.col.bf16 - 679 299;nvvm.mma.m16n8k16.row.col.f16.e4m3.e4m3.f16 - 680 299;\
nvvm.mma.m16n8k16.row.col.f16.e4m3.e5m2.f16 - 680 299;nvvm.mma.m16n8k16.row.col.f16.e5m2.e4m3.f16 - 680 299;\
nvvm.mma.m16n8k16.row.col.f16.e5m2.e5m2.f16 - 680 299;nvvm.mma.m16n8k16.row.col.f16.f16 - 681 299;\
nvvm.mma.m16n8k16.row.col.f32.e4m3.e4m3.f32 - 682 299;nvvm.mma.m16n8k16.row.col.f32.e4m3.e5m2.f32 - 682 299;\
nvvm.mma.m16n8k16.row.col.f32.e5m2.e4m3.f32 - 682 299;nvvm.mma.m16n8k16.row.col.f32.e5m2.e5m2.f32 - 682 299;\
nvvm.mma.m16n8k16.row.col.f32.f32 - 683 299;nvvm.mma.m16n8k16.row.col.f64 - 684 299;\
nvvm.mma.m16n8k16.row.col.s8 - 675 299;nvvm.mma.m16n8k16.row.col.s8.u8 - 675 299;\
nvvm.mma.m16n8k16.row.col.satfinite.s8 - 675 299;nvvm.mma.m16n8k16.row.col.satfinite.s8.u8 - 675 299;\
nvvm.mma.m16n8k16.row.col.satfinite.u8 - 675 299;nvvm.mma.m16n8k16.row.col.satfinite.u8.s8 - 675 299;\
nvvm.mma.m16n8k16.row.col.u8 - 675 299;nvvm.mma.m16n8k16.row.col.u8.s8 - 675 299;\
nvvm.mma.m16n8k32.row.col.f16.e4m3.e4m3.f16 - 685 299;nvvm.mma.m16n8k32.row.col.f16.e4m3.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.f16.e5m2.e4m3.f16 - 685 299;nvvm.mma.m16n8k32.row.col.f16.e5m2.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.f32.e4m3.e4m3.f32 - 679 299;nvvm.mma.m16n8k32.row.col.f32.e4m3.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.f32.e5m2.e4m3.f32 - 679 299;nvvm.mma.m16n8k32.row.col.f32.e5m2.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 - 685 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 - 679 299;\
nvvm.mma.m16n8k32.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 - 679 299;nvvm.mma.m16n8k32.row.col.s4 - 675 299;\
nvvm.mma.m16n8k32.row.col.s4.u4 - 675 299;nvvm.mma.m16n8k32.row.col.s8 - 676 299;\
nvvm.mma.m16n8k32.row.col.s8.u8 - 676 299;nvvm.mma.m16n8k32.row.col.satfinite.s4 - 675 299;\
nvvm.mma.m16n8k32.row.col.satfinite.s4.u4 - 675 299;nvvm.mma.m16n8k32.row.col.satfinite.s8 - 676 299;\
nvvm.mma.m16n8k32.row.col.satfinite.s8.u8 - 676 299;nvvm.mma.m16n8k32.row.col.satfinite.u4 - 675 299;\
nvvm.mma.m16n8k32.row.col.satfinite.u4.s4 - 675 299;nvvm.mma.m16n8k32.row.col.satfinite.u8 - 676 299;\
nvvm.mma.m16n8k32.row.col.satfinite.u8.s8 - 676 299;nvvm.mma.m16n8k32.row.col.u4 - 675 299;\
nvvm.mma.m16n8k32.row.col.u4.s4 - 675 299;nvvm.mma.m16n8k32.row.col.u8 - 676 299;\
nvvm.mma.m16n8k32.row.col.u8.s8 - 676 299;nvvm.mma.m16n8k4.row.col.f64 - 686 299;\
nvvm.mma.m16n8k4.row.col.tf32 - 682 299;nvvm.mma.m16n8k64.row.col.s4 - 676 299;\
nvvm.mma.m16n8k64.row.col.s4.u4 - 676 299;nvvm.mma.m16n8k64.row.col.satfinite.s4 - 676 299;\
nvvm.mma.m16n8k64.row.col.satfinite.s4.u4 - 676 299;nvvm.mma.m16n8k64.row.col.satfinite.u4 - 676 299;\
nvvm.mma.m16n8k64.row.col.satfinite.u4.s4 - 676 299;nvvm.mma.m16n8k64.row.col.u4 - 676 299;\
nvvm.mma.m16n8k64.row.col.u4.s4 - 676 299;nvvm.mma.m16n8k8.row.col.bf16 - 682 299;\
nvvm.mma.m16n8k8.row.col.f16.f16 - 687 299;nvvm.mma.m16n8k8.row.col.f32.f32 - 688 299;\
nvvm.mma.m16n8k8.row.col.f64 - 689 299;nvvm.mma.m16n8k8.row.col.tf32 - 679 299;nvvm.mma.m8n8k16.row.col.s8 - 677 299;\
nvvm.mma.m8n8k16.row.col.s8.u8 - 677 299;nvvm.mma.m8n8k16.row.col.satfinite.s8 - 677 299;\
nvvm.mma.m8n8k16.row.col.satfinite.s8.u8 - 677 299;nvvm.mma.m8n8k16.row.col.satfinite.u8 - 677 299;\
nvvm.mma.m8n8k16.row.col.satfinite.u8.s8 - 677 299;nvvm.mma.m8n8k16.row.col.u8 - 677 299;\
nvvm.mma.m8n8k16.row.col.u8.s8 - 677 299;nvvm.mma.m8n8k32.row.col.s4 - 677 299;nvvm.mma.m8n8k32.row.col.s4.u4 - 677 299;\
nvvm.mma.m8n8k32.row.col.satfinite.s4 - 677 299;nvvm.mma.m8n8k32.row.col.satfinite.s4.u4 - 677 299;\
nvvm.mma.m8n8k32.row.col.satfinite.u4 - 677 299;nvvm.mma.m8n8k32.row.col.satfinite.u4.s4 - 677 299;\
nvvm.mma.m8n8k32.row.col.u4 - 677 299;nvvm.mma.m8n8k32.row.col.u4.s4 - 677 299;\
nvvm.mma.m8n8k4.col.col.f16.f16 - 690 299;nvvm.mma.m8n8k4.col.col.f32.f16 - 691 299;\
nvvm.mma.m8n8k4.col.col.f32.f32 - 692 299;nvvm.mma.m8n8k4.col.row.f16.f16 - 690 299;\
nvvm.mma.m8n8k4.col.row.f32.f16 - 691 299;nvvm.mma.m8n8k4.col.row.f32.f32 - 692 299;\
nvvm.mma.m8n8k4.row.col.f16.f16 - 690 299;nvvm.mma.m8n8k4.row.col.f32.f16 - 691 299;\
nvvm.mma.m8n8k4.row.col.f32.f32 - 692 299;nvvm.mma.m8n8k4.row.col.f64 - 693 299;\
nvvm.mma.m8n8k4.row.row.f16.f16 - 690 299;nvvm.mma.m8n8k4.row.row.f32.f16 - 691 299;\
nvvm.mma.m8n8k4.row.row.f32.f32 - 692 299;nvvm.mma.sp.m16n8k128.row.col.s4 - 694 300;\
nvvm.mma.sp.m16n8k128.row.col.s4.u4 - 694 300;nvvm.mma.sp.m16n8k128.row.col.satfinite.s4 - 694 300;\
nvvm.mma.sp.m16n8k128.row.col.satfinite.s4.u4 - 694 300;nvvm.mma.sp.m16n8k128.row.col.satfinite.u4 - 694 300;\
nvvm.mma.sp.m16n8k128.row.col.satfinite.u4.s4 - 694 300;nvvm.mma.sp.m16n8k128.row.col.u4 - 694 300;\
nvvm.mma.sp.m16n8k128.row.col.u4.s4 - 694 300;nvvm.mma.sp.m16n8k16.row.col.bf16 - 695 301;\
nvvm.mma.sp.m16n8k16.row.col.f16.f16 - 696 302;nvvm.mma.sp.m16n8k16.row.col.f32.f32 - 697 301;\
nvvm.mma.sp.m16n8k16.row.col.tf32 - 698 303;nvvm.mma.sp.m16n8k32.row.col.bf16 - 698 303;\
nvvm.mma.sp.m16n8k32.row.col.f16.f16 - 699 304;nvvm.mma.sp.m16n8k32.row.col.f32.f32 - 700 303;\
nvvm.mma.sp.m16n8k32.row.col.s8 - 676 305;nvvm.mma.sp.m16n8k32.row.col.s8.u8 - 676 305;\
nvvm.mma.sp.m16n8k32.row.col.satfinite.s8 - 676 305;nvvm.mma.sp.m16n8k32.row.col.satfinite.s8.u8 - 676 305;\
nvvm.mma.sp.m16n8k32.row.col.satfinite.u8 - 676 305;nvvm.mma.sp.m16n8k32.row.col.satfinite.u8.s8 - 676 305;\
nvvm.mma.sp.m16n8k32.row.col.u8 - 676 305;nvvm.mma.sp.m16n8k32.row.col.u8.s8 - 676 305;\
nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e4m3.f32 - 698 300;nvvm.mma.sp.m16n8k64.row.col.f32.e4m3.e5m2.f32 - 698 300;\
nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e4m3.f32 - 698 300;nvvm.mma.sp.m16n8k64.row.col.f32.e5m2.e5m2.f32 - 698 300;\
nvvm.mma.sp.m16n8k64.row.col.s4 - 676 305;nvvm.mma.sp.m16n8k64.row.col.s4.u4 - 676 305;\
nvvm.mma.sp.m16n8k64.row.col.s8 - 694 300;nvvm.mma.sp.m16n8k64.row.col.s8.u8 - 694 300;\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s4 - 676 305;nvvm.mma.sp.m16n8k64.row.col.satfinite.s4.u4 - 676 305;\
nvvm.mma.sp.m16n8k64.row.col.satfinite.s8 - 694 300;nvvm.mma.sp.m16n8k64.row.col.satfinite.s8.u8 - 694 300;\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u4 - 676 305;nvvm.mma.sp.m16n8k64.row.col.satfinite.u4.s4 - 676 305;\
nvvm.mma.sp.m16n8k64.row.col.satfinite.u8 - 694 300;nvvm.mma.sp.m16n8k64.row.col.satfinite.u8.s8 - 694 300;\
nvvm.mma.sp.m16n8k64.row.col.u4 - 676 305;nvvm.mma.sp.m16n8k64.row.col.u4.s4 - 676 305;\
nvvm.mma.sp.m16n8k64.row.col.u8 - 694 300;nvvm.mma.sp.m16n8k64.row.col.u8.s8 - 694 300;\
nvvm.mma.sp.m16n8k8.row.col.tf32 - 695 301;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.f32.e2m1.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.2x.f32.e2m1.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k128.row.col.mxf4nvf4.scale.4x.f32.e2m1.e2m1.f32.ue4m3 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m1.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e2m3.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e3m2.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e4m3.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.f32.e5m2.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m1.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e2m3.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e3m2.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e4m3.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m1.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e2m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e3m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e4m3.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.block.scale.m16n8k64.row.col.mxf8f6f4.scale.1x.f32.e5m2.e5m2.f32.ue8m0 - 701 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.s4.u4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.s4.u4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.satfinite.u4.s4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k128.row.col.u4.s4 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.bf16 - 695 301;\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f16.f16 - 696 302;\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.f32.f32 - 697 301;\
nvvm.mma.sp.ordered.metadata.m16n8k16.row.col.tf32 - 698 303;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.bf16 - 698 303;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f16.f16 - 699 304;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.f32.f32 - 700 303;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.s8.u8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.s8.u8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.satfinite.u8.s8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k32.row.col.u8.s8 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e4m3.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.f32.e5m2.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m1.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e2m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e3m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e4m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m1.e5m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m1.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e2m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e3m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e4m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e2m3.e5m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m1.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e2m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e3m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e4m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e3m2.e5m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m1.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e2m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e3m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e4m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e4m3.e5m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m1.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e2m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e3m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e4m3.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f16.e5m2.e5m2.f16 - 702 306;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m1.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e2m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e3m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m1.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m1.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e2m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e3m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e2m3.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m1.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e2m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e3m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e3m2.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m1.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e2m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e3m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e4m3.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m1.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e2m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e3m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e4m3.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.kind.f8f6f4.f32.e5m2.e5m2.f32 - 698 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s4.u4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.s8.u8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s4.u4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.s8.u8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u4.s4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.satfinite.u8.s8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u4.s4 - 676 305;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k64.row.col.u8.s8 - 694 300;\
nvvm.mma.sp.ordered.metadata.m16n8k8.row.col.tf32 - 695 301;nvvm.mma.xor.popc.m16n8k128.row.col.b1 - 675 299;\
nvvm.mma.xor.popc.m16n8k256.row.col.b1 - 676 299;nvvm.mma.xor.popc.m8n8k128.row.col.b1 - 677 299;\
nvvm.move.double - 578 2;nvvm.move.float - 377 2;nvvm.move.i16 - 703 2;nvvm.move.i32 - 357 2;nvvm.move.i64 - 704 2;\
nvvm.move.ptr - 9 2;nvvm.mul.rm.d - 566 1;nvvm.mul.rm.f - 126 1;nvvm.mul.rm.ftz.f - 126 1;nvvm.mul.rn.d - 566 1;\
nvvm.mul.rn.f - 126 1;nvvm.mul.rn.ftz.f - 126 1;nvvm.mul.rp.d - 566 1;nvvm.mul.rp.f - 126 1;nvvm.mul.rp.ftz.f - 126 1;\
nvvm.mul.rz.d - 566 1;nvvm.mul.rz.f - 126 1;nvvm.mul.rz.ftz.f - 126 1;nvvm.mul24.i - 112 1;nvvm.mul24.ui - 112 1;\
nvvm.mulhi.i - 112 1;nvvm.mulhi.ll - 705 1;nvvm.mulhi.s - 706 1;nvvm.mulhi.ui - 112 1;nvvm.mulhi.ull - 705 1;\
nvvm.mulhi.us - 706 1;nvvm.nanosleep - 117 307;nvvm.neg.bf16 - 707 1;nvvm.neg.bf16x2 - 708 1;\
nvvm.pm.event.mask - 380 308;nvvm.prefetch.L1 - 467 309;nvvm.prefetch.L2 - 467 309;nvvm.prefetch.global.L1 - 709 309;\
nvvm.prefetch.global.L2 - 709 309;nvvm.prefetch.global.L2.evict.last - 709 309;\
nvvm.prefetch.global.L2.evict.normal - 709 309;nvvm.prefetch.local.L1 - 710 309;nvvm.prefetch.local.L2 - 710 309;\
nvvm.prefetch.tensormap - 547 309;nvvm.prefetchu.L1 - 467 309;nvvm.prmt - 10 1;nvvm.prmt.b4e - 10 1;\
nvvm.prmt.ecl - 112 1;nvvm.prmt.ecr - 112 1;nvvm.prmt.f4e - 10 1;nvvm.prmt.rc16 - 112 1;nvvm.prmt.rc8 - 112 1;\
nvvm.rcp.approx.ftz.d - 578 2;nvvm.rcp.approx.ftz.f - 377 2;nvvm.rcp.rm.d - 578 2;nvvm.rcp.rm.f - 377 2;\
nvvm.rcp.rm.ftz.f - 377 2;nvvm.rcp.rn.d - 578 2;nvvm.rcp.rn.f - 377 2;nvvm.rcp.rn.ftz.f - 377 2;nvvm.rcp.rp.d - 578 2;\
nvvm.rcp.rp.f - 377 2;nvvm.rcp.rp.ftz.f - 377 2;nvvm.rcp.rz.d - 578 2;nvvm.rcp.rz.f - 377 2;nvvm.rcp.rz.ftz.f - 377 2;\
nvvm.read.ptx.sreg.aggr_smem_size - 17 12;nvvm.read.ptx.sreg.clock - 17 310;nvvm.read.ptx.sreg.clock64 - 102 310;\
nvvm.read.ptx.sreg.cluster.ctaid.w - 17 311;nvvm.read.ptx.sreg.cluster.ctaid.x - 17 312;\
nvvm.read.ptx.sreg.cluster.ctaid.y - 17 313;nvvm.read.ptx.sreg.cluster.ctaid.z - 17 313;\
nvvm.read.ptx.sreg.cluster.ctarank - 17 12;nvvm.read.ptx.sreg.cluster.nctaid.w - 17 311;\
nvvm.read.ptx.sreg.cluster.nctaid.x - 17 314;nvvm.read.ptx.sreg.cluster.nctaid.y - 17 315;\
nvvm.read.ptx.sreg.cluster.nctaid.z - 17 315;nvvm.read.ptx.sreg.cluster.nctarank - 17 12;\
nvvm.read.ptx.sreg.clusterid.w - 17 311;nvvm.read.ptx.sreg.clusterid.x - 17 312;nvvm.read.ptx.sreg.clusterid.y - 17 313;\
nvvm.read.ptx.sreg.clusterid.z - 17 313;nvvm.read.ptx.sreg.ctaid.w - 17 311;nvvm.read.ptx.sreg.ctaid.x - 17 312;\
nvvm.read.ptx.sreg.ctaid.y - 17 313;nvvm.read.ptx.sreg.ctaid.z - 17 313;nvvm.read.ptx.sreg.dynamic_smem_size - 17 12;\
nvvm.read.ptx.sreg.envreg0 - 17 12;nvvm.read.ptx.sreg.envreg1 - 17 12;nvvm.read.ptx.sreg.envreg10 - 17 12;\
nvvm.read.ptx.sreg.envreg11 - 17 12;nvvm.read.ptx.sreg.envreg12 - 17 12;nvvm.read.ptx.sreg.envreg13 - 17 12;\
nvvm.read.ptx.sreg.envreg14 - 17 12;nvvm.read.ptx.sreg.envreg15 - 17 12;nvvm.read.ptx.sreg.envreg16 - 17 12;\
nvvm.read.ptx.sreg.envreg17 - 17 12;nvvm.read.ptx.sreg.envreg18 - 17 12;nvvm.read.ptx.sreg.envreg19 - 17 12;\
nvvm.read.ptx.sreg.envreg2 - 17 12;nvvm.read.ptx.sreg.envreg20 - 17 12;nvvm.read.ptx.sreg.envreg21 - 17 12;\
nvvm.read.ptx.sreg.envreg22 - 17 12;nvvm.read.ptx.sreg.envreg23 - 17 12;nvvm.read.ptx.sreg.envreg24 - 17 12;\
nvvm.read.ptx.sreg.envreg25 - 17 12;nvvm.read.ptx.sreg.envreg26 - 17 12;nvvm.read.ptx.sreg.envreg27 - 17 12;\
nvvm.read.ptx.sreg.envreg28 - 17 12;nvvm.read.ptx.sreg.envreg29 - 17 12;nvvm.read.ptx.sreg.envreg3 - 17 12;\
nvvm.read.ptx.sreg.envreg30 - 17 12;nvvm.read.ptx.sreg.envreg31 - 17 12;nvvm.read.ptx.sreg.envreg4 - 17 12;\
nvvm.read.ptx.sreg.envreg5 - 17 12;nvvm.read.ptx.sreg.envreg6 - 17 12;nvvm.read.ptx.sreg.envreg7 - 17 12;\
nvvm.read.ptx.sreg.envreg8 - 17 12;nvvm.read.ptx.sreg.envreg9 - 17 12;nvvm.read.ptx.sreg.globaltimer - 102 310;\
nvvm.read.ptx.sreg.globaltimer.lo - 17 310;nvvm.read.ptx.sreg.gridid - 17 12;nvvm.read.ptx.sreg.laneid - 17 316;\
nvvm.read.ptx.sreg.lanemask.eq - 17 12;nvvm.read.ptx.sreg.lanemask.ge - 17 12;nvvm.read.ptx.sreg.lanemask.gt - 17 12;\
nvvm.read.ptx.sreg.lanemask.le - 17 12;nvvm.read.ptx.sreg.lanemask.lt - 17 12;nvvm.read.ptx.sreg.nclusterid.w - 17 311;\
nvvm.read.ptx.sreg.nclusterid.x - 17 314;nvvm.read.ptx.sreg.nclusterid.y - 17 315;\
nvvm.read.ptx.sreg.nclusterid.z - 17 315;nvvm.read.ptx.sreg.nctaid.w - 17 311;nvvm.read.ptx.sreg.nctaid.x - 17 314;\
nvvm.read.ptx.sreg.nctaid.y - 17 315;nvvm.read.ptx.sreg.nctaid.z - 17 315;nvvm.read.ptx.sreg.nsmid - 17 12;\
nvvm.read.ptx.sreg.ntid.w - 17 311;nvvm.read.ptx.sreg.ntid.x - 17 317;nvvm.read.ptx.sreg.ntid.y - 17 317;\
nvvm.read.ptx.sreg.ntid.z - 17 318;nvvm.read.ptx.sreg.nwarpid - 17 12;nvvm.read.ptx.sreg.pm0 - 17 310;\
nvvm.read.ptx.sreg.pm1 - 17 310;nvvm.read.ptx.sreg.pm2 - 17 310;nvvm.read.ptx.sreg.pm3 - 17 310;\
nvvm.read.ptx.sreg.smid - 17 12;nvvm.read.ptx.sreg.tid.w - 17 311;nvvm.read.ptx.sreg.tid.x - 17 195;\
nvvm.read.ptx.sreg.tid.y - 17 195;nvvm.read.ptx.sreg.tid.z - 17 319;nvvm.read.ptx.sreg.total_smem_size - 17 12;\
nvvm.read.ptx.sreg.warpid - 17 12;nvvm.read.ptx.sreg.warpsize - 17 320;nvvm.redux.sync.add - 112 245;\
nvvm.redux.sync.and - 112 245;nvvm.redux.sync.fmax - 711 245;nvvm.redux.sync.fmax.NaN - 711 245;\
nvvm.redux.sync.fmax.abs - 711 245;nvvm.redux.sync.fmax.abs.NaN - 711 245;nvvm.redux.sync.fmin - 711 245;\
nvvm.redux.sync.fmin.NaN - 711 245;nvvm.redux.sync.fmin.abs - 711 245;nvvm.redux.sync.fmin.abs.NaN - 711 245;\
nvvm.redux.sync.max - 112 245;nvvm.redux.sync.min - 112 245;nvvm.redux.sync.or - 112 245;nvvm.redux.sync.umax - 112 245;\
nvvm.redux.sync.umin - 112 245;nvvm.redux.sync.xor - 112 245;nvvm.reflect - 492 1;nvvm.round.d - 578 1;\
nvvm.round.f - 377 1;nvvm.round.ftz.f - 377 1;nvvm.rsqrt.approx.d - 578 2;nvvm.rsqrt.approx.f - 377 2;\
nvvm.rsqrt.approx.ftz.d - 578 2;nvvm.rsqrt.approx.ftz.f - 377 2;nvvm.sad.i - 10 1;nvvm.sad.ll - 712 1;\
nvvm.sad.s - 713 1;nvvm.sad.ui - 10 1;nvvm.sad.ull - 712 1;nvvm.sad.us - 713 1;nvvm.saturate.d - 578 1;\
nvvm.saturate.f - 377 1;nvvm.saturate.ftz.f - 377 1;nvvm.setmaxnreg.dec.sync.aligned.u32 - 117 321;\
nvvm.setmaxnreg.inc.sync.aligned.u32 - 117 321;nvvm.sext.clamp - 112 1;nvvm.sext.wrap - 112 1;\
nvvm.shfl.bfly.f32 - 714 245;nvvm.shfl.bfly.f32p - 715 245;nvvm.shfl.bfly.i32 - 10 245;nvvm.shfl.bfly.i32p - 716 245;\
nvvm.shfl.down.f32 - 714 245;nvvm.shfl.down.f32p - 715 245;nvvm.shfl.down.i32 - 10 245;nvvm.shfl.down.i32p - 716 245;\
nvvm.shfl.idx.f32 - 714 245;nvvm.shfl.idx.f32p - 715 245;nvvm.shfl.idx.i32 - 10 245;nvvm.shfl.idx.i32p - 716 245;\
nvvm.shfl.sync.bfly.f32 - 717 245;nvvm.shfl.sync.bfly.f32p - 718 245;nvvm.shfl.sync.bfly.i32 - 719 245;\
nvvm.shfl.sync.bfly.i32p - 720 245;nvvm.shfl.sync.down.f32 - 717 245;nvvm.shfl.sync.down.f32p - 718 245;\
nvvm.shfl.sync.down.i32 - 719 245;nvvm.shfl.sync.down.i32p - 720 245;nvvm.shfl.sync.idx.f32 - 717 245;\
nvvm.shfl.sync.idx.f32p - 718 245;nvvm.shfl.sync.idx.i32 - 719 245;nvvm.shfl.sync.idx.i32p - 720 245;\
nvvm.shfl.sync.up.f32 - 717 245;nvvm.shfl.sync.up.f32p - 718 245;nvvm.shfl.sync.up.i32 - 719 245;\
nvvm.shfl.sync.up.i32p - 720 245;nvvm.shfl.up.f32 - 714 245;nvvm.shfl.up.f32p - 715 245;nvvm.shfl.up.i32 - 10 245;\
nvvm.shfl.up.i32p - 716 245;nvvm.sin.approx.f - 377 2;nvvm.sin.approx.ftz.f - 377 2;nvvm.sqrt.approx.f - 377 2;\
nvvm.sqrt.approx.ftz.f - 377 2;nvvm.sqrt.f - 377 2;nvvm.sqrt.rm.d - 578 2;nvvm.sqrt.rm.f - 377 2;\
nvvm.sqrt.rm.ftz.f - 377 2;nvvm.sqrt.rn.d - 578 2;nvvm.sqrt.rn.f - 377 2;nvvm.sqrt.rn.ftz.f - 377 2;\
nvvm.sqrt.rp.d - 578 2;nvvm.sqrt.rp.f - 377 2;nvvm.sqrt.rp.ftz.f - 377 2;nvvm.sqrt.rz.d - 578 2;nvvm.sqrt.rz.f - 377 2;\
nvvm.sqrt.rz.ftz.f - 377 2;nvvm.st.bulk - 721 322;nvvm.st.bulk.shared.cta - 722 322;\
nvvm.stmatrix.sync.aligned.m16n8.x1.trans.b8 - 386 295;nvvm.stmatrix.sync.aligned.m16n8.x2.trans.b8 - 723 295;\
nvvm.stmatrix.sync.aligned.m16n8.x4.trans.b8 - 724 295;nvvm.stmatrix.sync.aligned.m8n8.x1.b16 - 386 295;\
nvvm.stmatrix.sync.aligned.m8n8.x1.trans.b16 - 386 295;nvvm.stmatrix.sync.aligned.m8n8.x2.b16 - 723 295;\
nvvm.stmatrix.sync.aligned.m8n8.x2.trans.b16 - 723 295;nvvm.stmatrix.sync.aligned.m8n8.x4.b16 - 724 295;\
nvvm.stmatrix.sync.aligned.m8n8.x4.trans.b16 - 724 295;nvvm.suld.1d.array.i16.clamp - 725 57;\
nvvm.suld.1d.array.i16.trap - 725 323;nvvm.suld.1d.array.i16.zero - 725 57;nvvm.suld.1d.array.i32.clamp - 726 57;\
nvvm.suld.1d.array.i32.trap - 726 323;nvvm.suld.1d.array.i32.zero - 726 57;nvvm.suld.1d.array.i64.clamp - 727 57;\
nvvm.suld.1d.array.i64.trap - 727 323;nvvm.suld.1d.array.i64.zero - 727 57;nvvm.suld.1d.array.i8.clamp - 725 57;\
nvvm.suld.1d.array.i8.trap - 725 323;nvvm.suld.1d.array.i8.zero - 725 57;nvvm.suld.1d.array.v2i16.clamp - 728 57;\
nvvm.suld.1d.array.v2i16.trap - 728 323;nvvm.suld.1d.array.v2i16.zero - 728 57;nvvm.suld.1d.array.v2i32.clamp - 729 57;\
nvvm.suld.1d.array.v2i32.trap - 729 323;nvvm.suld.1d.array.v2i32.zero - 729 57;nvvm.suld.1d.array.v2i64.clamp - 730 57;\
nvvm.suld.1d.array.v2i64.trap - 730 323;nvvm.suld.1d.array.v2i64.zero - 730 57;nvvm.suld.1d.array.v2i8.clamp - 728 57;\
nvvm.suld.1d.array.v2i8.trap - 728 323;nvvm.suld.1d.array.v2i8.zero - 728 57;nvvm.suld.1d.array.v4i16.clamp - 731 57;\
nvvm.suld.1d.array.v4i16.trap - 731 323;nvvm.suld.1d.array.v4i16.zero - 731 57;nvvm.suld.1d.array.v4i32.clamp - 732 57;\
nvvm.suld.1d.array.v4i32.trap - 732 323;nvvm.suld.1d.array.v4i32.zero - 732 57;nvvm.suld.1d.array.v4i8.clamp - 731 57;\
nvvm.suld.1d.array.v4i8.trap - 731 323;nvvm.suld.1d.array.v4i8.zero - 731 57;nvvm.suld.1d.i16.clamp - 733 57;\
nvvm.suld.1d.i16.trap - 733 323;nvvm.suld.1d.i16.zero - 733 57;nvvm.suld.1d.i32.clamp - 734 57;\
nvvm.suld.1d.i32.trap - 734 323;nvvm.suld.1d.i32.zero - 734 57;nvvm.suld.1d.i64.clamp - 735 57;\
nvvm.suld.1d.i64.trap - 735 323;nvvm.suld.1d.i64.zero - 735 57;nvvm.suld.1d.i8.clamp - 733 57;\
nvvm.suld.1d.i8.trap - 733 323;nvvm.suld.1d.i8.zero - 733 57;nvvm.suld.1d.v2i16.clamp - 736 57;\
nvvm.suld.1d.v2i16.trap - 736 323;nvvm.suld.1d.v2i16.zero - 736 57;nvvm.suld.1d.v2i32.clamp - 737 57;\
nvvm.suld.1d.v2i32.trap - 737 323;nvvm.suld.1d.v2i32.zero - 737 57;nvvm.suld.1d.v2i64.clamp - 738 57;\
nvvm.suld.1d.v2i64.trap - 738 323;nvvm.suld.1d.v2i64.zero - 738 57;nvvm.suld.1d.v2i8.clamp - 736 57;\
nvvm.suld.1d.v2i8.trap - 736 323;nvvm.suld.1d.v2i8.zero - 736 57;nvvm.suld.1d.v4i16.clamp - 739 57;\
nvvm.suld.1d.v4i16.trap - 739 323;nvvm.suld.1d.v4i16.zero - 739 57;nvvm.suld.1d.v4i32.clamp - 740 57;\
nvvm.suld.1d.v4i32.trap - 740 323;nvvm.suld.1d.v4i32.zero - 740 57;nvvm.suld.1d.v4i8.clamp - 739 57;\
nvvm.suld.1d.v4i8.trap - 739 323;nvvm.suld.1d.v4i8.zero - 739 57;nvvm.suld.2d.array.i16.clamp - 741 57;\
nvvm.suld.2d.array.i16.trap - 741 323;nvvm.suld.2d.array.i16.zero - 741 57;nvvm.suld.2d.array.i32.clamp - 742 57;\
nvvm.suld.2d.array.i32.trap - 742 323;nvvm.suld.2d.array.i32.zero - 742 57;nvvm.suld.2d.array.i64.clamp - 743 57;\
nvvm.suld.2d.array.i64.trap - 743 323;nvvm.suld.2d.array.i64.zero - 743 57;nvvm.suld.2d.array.i8.clamp - 741 57;\
nvvm.suld.2d.array.i8.trap - 741 323;nvvm.suld.2d.array.i8.zero - 741 57;nvvm.suld.2d.array.v2i16.clamp - 744 57;\
nvvm.suld.2d.array.v2i16.trap - 744 323;nvvm.suld.2d.array.v2i16.zero - 744 57;nvvm.suld.2d.array.v2i32.clamp - 745 57;\
nvvm.suld.2d.array.v2i32.trap - 745 323;nvvm.suld.2d.array.v2i32.zero - 745 57;nvvm.suld.2d.array.v2i64.clamp - 746 57;\
nvvm.suld.2d.array.v2i64.trap - 746 323;nvvm.suld.2d.array.v2i64.zero - 746 57;nvvm.suld.2d.array.v2i8.clamp - 744 57;\
nvvm.suld.2d.array.v2i8.trap - 744 323;nvvm.suld.2d.array.v2i8.zero - 744 57;nvvm.suld.2d.array.v4i16.clamp - 747 57;\
nvvm.suld.2d.array.v4i16.trap - 747 323;nvvm.suld.2d.array.v4i16.zero - 747 57;nvvm.suld.2d.array.v4i32.clamp - 748 57;\
nvvm.suld.2d.array.v4i32.trap - 748 323;nvvm.suld.2d.array.v4i32.zero - 748 57;nvvm.suld.2d.array.v4i8.clamp - 747 57;\
nvvm.suld.2d.array.v4i8.trap - 747 323;nvvm.suld.2d.array.v4i8.zero - 747 57;nvvm.suld.2d.i16.clamp - 725 57;\
nvvm.suld.2d.i16.trap - 725 323;nvvm.suld.2d.i16.zero - 725 57;nvvm.suld.2d.i32.clamp - 726 57;\
nvvm.suld.2d.i32.trap - 726 323;nvvm.suld.2d.i32.zero - 726 57;nvvm.suld.2d.i64.clamp - 727 57;\
nvvm.suld.2d.i64.trap - 727 323;nvvm.suld.2d.i64.zero - 727 57;nvvm.suld.2d.i8.clamp - 725 57;\
nvvm.suld.2d.i8.trap - 725 323;nvvm.suld.2d.i8.zero - 725 57;nvvm.suld.2d.v2i16.clamp - 728 57;\
nvvm.suld.2d.v2i16.trap - 728 323;nvvm.suld.2d.v2i16.zero - 728 57;nvvm.suld.2d.v2i32.clamp - 729 57;\
nvvm.suld.2d.v2i32.trap - 729 323;nvvm.suld.2d.v2i32.zero - 729 57;nvvm.suld.2d.v2i64.clamp - 730 57;\
nvvm.suld.2d.v2i64.trap - 730 323;nvvm.suld.2d.v2i64.zero - 730 57;nvvm.suld.2d.v2i8.clamp - 728 57;\
nvvm.suld.2d.v2i8.trap - 728 323;nvvm.suld.2d.v2i8.zero - 728 57;nvvm.suld.2d.v4i16.clamp - 731 57;\
nvvm.suld.2d.v4i16.trap - 731 323;nvvm.suld.2d.v4i16.zero - 731 57;nvvm.suld.2d.v4i32.clamp - 732 57;\
nvvm.suld.2d.v4i32.trap - 732 323;nvvm.suld.2d.v4i32.zero - 732 57;nvvm.suld.2d.v4i8.clamp - 731 57;\
nvvm.suld.2d.v4i8.trap - 731 323;nvvm.suld.2d.v4i8.zero - 731 57;nvvm.suld.3d.i16.clamp - 741 57;\
nvvm.suld.3d.i16.trap - 741 323;nvvm.suld.3d.i16.zero - 741 57;nvvm.suld.3d.i32.clamp - 742 57;\
nvvm.suld.3d.i32.trap - 742 323;nvvm.suld.3d.i32.zero - 742 57;nvvm.suld.3d.i64.clamp - 743 57;\
nvvm.suld.3d.i64.trap - 743 323;nvvm.suld.3d.i64.zero - 743 57;nvvm.suld.3d.i8.clamp - 741 57;\
nvvm.suld.3d.i8.trap - 741 323;nvvm.suld.3d.i8.zero - 741 57;nvvm.suld.3d.v2i16.clamp - 744 57;\
nvvm.suld.3d.v2i16.trap - 744 323;nvvm.suld.3d.v2i16.zero - 744 57;nvvm.suld.3d.v2i32.clamp - 745 57;\
nvvm.suld.3d.v2i32.trap - 745 323;nvvm.suld.3d.v2i32.zero - 745 57;nvvm.suld.3d.v2i64.clamp - 746 57;\
nvvm.suld.3d.v2i64.trap - 746 323;nvvm.suld.3d.v2i64.zero - 746 57;nvvm.suld.3d.v2i8.clamp - 744 57;\
nvvm.suld.3d.v2i8.trap - 744 323;nvvm.suld.3d.v2i8.zero - 744 57;nvvm.suld.3d.v4i16.clamp - 747 57;\
nvvm.suld.3d.v4i16.trap - 747 323;nvvm.suld.3d.v4i16.zero - 747 57;nvvm.suld.3d.v4i32.clamp - 748 57;\
nvvm.suld.3d.v4i32.trap - 748 323;nvvm.suld.3d.v4i32.zero - 748 57;nvvm.suld.3d.v4i8.clamp - 747 57;\
nvvm.suld.3d.v4i8.trap - 747 323;nvvm.suld.3d.v4i8.zero - 747 57;nvvm.suq.array.size - 669 2;\
nvvm.suq.channel.data.type - 669 2;nvvm.suq.channel.order - 669 2;nvvm.suq.depth - 669 2;nvvm.suq.height - 669 2;\
nvvm.suq.width - 669 2;nvvm.sust.b.1d.array.i16.clamp - 749 324;nvvm.sust.b.1d.array.i16.trap - 749 325;\
nvvm.sust.b.1d.array.i16.zero - 749 324;nvvm.sust.b.1d.array.i32.clamp - 750 324;\
nvvm.sust.b.1d.array.i32.trap - 750 325;nvvm.sust.b.1d.array.i32.zero - 750 324;\
nvvm.sust.b.1d.array.i64.clamp - 751 324;nvvm.sust.b.1d.array.i64.trap - 751 325;\
nvvm.sust.b.1d.array.i64.zero - 751 324;nvvm.sust.b.1d.array.i8.clamp - 749 324;nvvm.sust.b.1d.array.i8.trap - 749 325;\
nvvm.sust.b.1d.array.i8.zero - 749 324;nvvm.sust.b.1d.array.v2i16.clamp - 752 324;\
nvvm.sust.b.1d.array.v2i16.trap - 752 325;nvvm.sust.b.1d.array.v2i16.zero - 752 324;\
nvvm.sust.b.1d.array.v2i32.clamp - 753 324;nvvm.sust.b.1d.array.v2i32.trap - 753 325;\
nvvm.sust.b.1d.array.v2i32.zero - 753 324;nvvm.sust.b.1d.array.v2i64.clamp - 754 324;\
nvvm.sust.b.1d.array.v2i64.trap - 754 325;nvvm.sust.b.1d.array.v2i64.zero - 754 324;\
nvvm.sust.b.1d.array.v2i8.clamp - 752 324;nvvm.sust.b.1d.array.v2i8.trap - 752 325;\
nvvm.sust.b.1d.array.v2i8.zero - 752 324;nvvm.sust.b.1d.array.v4i16.clamp - 755 324;\
nvvm.sust.b.1d.array.v4i16.trap - 755 325;nvvm.sust.b.1d.array.v4i16.zero - 755 324;\
nvvm.sust.b.1d.array.v4i32.clamp - 756 324;nvvm.sust.b.1d.array.v4i32.trap - 756 325;\
nvvm.sust.b.1d.array.v4i32.zero - 756 324;nvvm.sust.b.1d.array.v4i8.clamp - 755 324;\
nvvm.sust.b.1d.array.v4i8.trap - 755 325;nvvm.sust.b.1d.array.v4i8.zero - 755 324;nvvm.sust.b.1d.i16.clamp - 757 324;\
nvvm.sust.b.1d.i16.trap - 757 325;nvvm.sust.b.1d.i16.zero - 757 324;nvvm.sust.b.1d.i32.clamp - 758 324;\
nvvm.sust.b.1d.i32.trap - 758 325;nvvm.sust.b.1d.i32.zero - 758 324;nvvm.sust.b.1d.i64.clamp - 759 324;\
nvvm.sust.b.1d.i64.trap - 759 325;nvvm.sust.b.1d.i64.zero - 759 324;nvvm.sust.b.1d.i8.clamp - 757 324;\
nvvm.sust.b.1d.i8.trap - 757 325;nvvm.sust.b.1d.i8.zero - 757 324;nvvm.sust.b.1d.v2i16.clamp - 760 324;\
nvvm.sust.b.1d.v2i16.trap - 760 325;nvvm.sust.b.1d.v2i16.zero - 760 324;nvvm.sust.b.1d.v2i32.clamp - 750 324;\
nvvm.sust.b.1d.v2i32.trap - 750 325;nvvm.sust.b.1d.v2i32.zero - 750 324;nvvm.sust.b.1d.v2i64.clamp - 761 324;\
nvvm.sust.b.1d.v2i64.trap - 761 325;nvvm.sust.b.1d.v2i64.zero - 761 324;nvvm.sust.b.1d.v2i8.clamp - 760 324;\
nvvm.sust.b.1d.v2i8.trap - 760 325;nvvm.sust.b.1d.v2i8.zero - 760 324;nvvm.sust.b.1d.v4i16.clamp - 762 324;\
nvvm.sust.b.1d.v4i16.trap - 762 325;nvvm.sust.b.1d.v4i16.zero - 762 324;nvvm.sust.b.1d.v4i32.clamp - 763 324;\
nvvm.sust.b.1d.v4i32.trap - 763 325;nvvm.sust.b.1d.v4i32.zero - 763 324;nvvm.sust.b.1d.v4i8.clamp - 762 324;\
nvvm.sust.b.1d.v4i8.trap - 762 325;nvvm.sust.b.1d.v4i8.zero - 762 324;nvvm.sust.b.2d.array.i16.clamp - 764 324;\
nvvm.sust.b.2d.array.i16.trap - 764 325;nvvm.sust.b.2d.array.i16.zero - 764 324;\
nvvm.sust.b.2d.array.i32.clamp - 753 324;nvvm.sust.b.2d.array.i32.trap - 753 325;\
nvvm.sust.b.2d.array.i32.zero - 753 324;nvvm.sust.b.2d.array.i64.clamp - 765 324;\
nvvm.sust.b.2d.array.i64.trap - 765 325;nvvm.sust.b.2d.array.i64.zero - 765 324;nvvm.sust.b.2d.array.i8.clamp - 764 324;\
nvvm.sust.b.2d.array.i8.trap - 764 325;nvvm.sust.b.2d.array.i8.zero - 764 324;\
nvvm.sust.b.2d.array.v2i16.clamp - 766 324;nvvm.sust.b.2d.array.v2i16.trap - 766 325;\
nvvm.sust.b.2d.array.v2i16.zero - 766 324;nvvm.sust.b.2d.array.v2i32.clamp - 763 324;\
nvvm.sust.b.2d.array.v2i32.trap - 763 325;nvvm.sust.b.2d.array.v2i32.zero - 763 324;\
nvvm.sust.b.2d.array.v2i64.clamp - 767 324;nvvm.sust.b.2d.array.v2i64.trap - 767 325;\
nvvm.sust.b.2d.array.v2i64.zero - 767 324;nvvm.sust.b.2d.array.v2i8.clamp - 766 324;\
nvvm.sust.b.2d.array.v2i8.trap - 766 325;nvvm.sust.b.2d.array.v2i8.zero - 766 324;\
nvvm.sust.b.2d.array.v4i16.clamp - 768 324;nvvm.sust.b.2d.array.v4i16.trap - 768 325;\
nvvm.sust.b.2d.array.v4i16.zero - 768 324;nvvm.sust.b.2d.array.v4i32.clamp - 769 324;\
nvvm.sust.b.2d.array.v4i32.trap - 769 325;nvvm.sust.b.2d.array.v4i32.zero - 769 324;\
nvvm.sust.b.2d.array.v4i8.clamp - 768 324;nvvm.sust.b.2d.array.v4i8.trap - 768 325;\
nvvm.sust.b.2d.array.v4i8.zero - 768 324;nvvm.sust.b.2d.i16.clamp - 749 324;nvvm.sust.b.2d.i16.trap - 749 325;\
nvvm.sust.b.2d.i16.zero - 749 324;nvvm.sust.b.2d.i32.clamp - 750 324;nvvm.sust.b.2d.i32.trap - 750 325;\
nvvm.sust.b.2d.i32.zero - 750 324;nvvm.sust.b.2d.i64.clamp - 751 324;nvvm.sust.b.2d.i64.trap - 751 325;\
nvvm.sust.b.2d.i64.zero - 751 324;nvvm.sust.b.2d.i8.clamp - 749 324;nvvm.sust.b.2d.i8.trap - 749 325;\
nvvm.sust.b.2d.i8.zero - 749 324;nvvm.sust.b.2d.v2i16.clamp - 752 324;nvvm.sust.b.2d.v2i16.trap - 752 325;\
nvvm.sust.b.2d.v2i16.zero - 752 324;nvvm.sust.b.2d.v2i32.clamp - 753 324;nvvm.sust.b.2d.v2i32.trap - 753 325;\
nvvm.sust.b.2d.v2i32.zero - 753 324;nvvm.sust.b.2d.v2i64.clamp - 754 324;nvvm.sust.b.2d.v2i64.trap - 754 325;\
nvvm.sust.b.2d.v2i64.zero - 754 324;nvvm.sust.b.2d.v2i8.clamp - 752 324;nvvm.sust.b.2d.v2i8.trap - 752 325;\
nvvm.sust.b.2d.v2i8.zero - 752 324;nvvm.sust.b.2d.v4i16.clamp - 755 324;nvvm.sust.b.2d.v4i16.trap - 755 325;\
nvvm.sust.b.2d.v4i16.zero - 755 324;nvvm.sust.b.2d.v4i32.clamp - 756 324;nvvm.sust.b.2d.v4i32.trap - 756 325;\
nvvm.sust.b.2d.v4i32.zero - 756 324;nvvm.sust.b.2d.v4i8.clamp - 755 324;nvvm.sust.b.2d.v4i8.trap - 755 325;\
nvvm.sust.b.2d.v4i8.zero - 755 324;nvvm.sust.b.3d.i16.clamp - 764 324;nvvm.sust.b.3d.i16.trap - 764 325;\
nvvm.sust.b.3d.i16.zero - 764 324;nvvm.sust.b.3d.i32.clamp - 753 324;nvvm.sust.b.3d.i32.trap - 753 325;\
nvvm.sust.b.3d.i32.zero - 753 324;nvvm.sust.b.3d.i64.clamp - 765 324;nvvm.sust.b.3d.i64.trap - 765 325;\
nvvm.sust.b.3d.i64.zero - 765 324;nvvm.sust.b.3d.i8.clamp - 764 324;nvvm.sust.b.3d.i8.trap - 764 325;\
nvvm.sust.b.3d.i8.zero - 764 324;nvvm.sust.b.3d.v2i16.clamp - 766 324;nvvm.sust.b.3d.v2i16.trap - 766 325;\
nvvm.sust.b.3d.v2i16.zero - 766 324;nvvm.sust.b.3d.v2i32.clamp - 763 324;nvvm.sust.b.3d.v2i32.trap - 763 325;\
nvvm.sust.b.3d.v2i32.zero - 763 324;nvvm.sust.b.3d.v2i64.clamp - 767 324;nvvm.sust.b.3d.v2i64.trap - 767 325;\
nvvm.sust.b.3d.v2i64.zero - 767 324;nvvm.sust.b.3d.v2i8.clamp - 766 324;nvvm.sust.b.3d.v2i8.trap - 766 325;\
nvvm.sust.b.3d.v2i8.zero - 766 324;nvvm.sust.b.3d.v4i16.clamp - 768 324;nvvm.sust.b.3d.v4i16.trap - 768 325;\
nvvm.sust.b.3d.v4i16.zero - 768 324;nvvm.sust.b.3d.v4i32.clamp - 769 324;nvvm.sust.b.3d.v4i32.trap - 769 325;\
nvvm.sust.b.3d.v4i32.zero - 769 324;nvvm.sust.b.3d.v4i8.clamp - 768 324;nvvm.sust.b.3d.v4i8.trap - 768 325;\
nvvm.sust.b.3d.v4i8.zero - 768 324;nvvm.sust.p.1d.array.i16.trap - 749 325;nvvm.sust.p.1d.array.i32.trap - 750 325;\
nvvm.sust.p.1d.array.i8.trap - 749 325;nvvm.sust.p.1d.array.v2i16.trap - 752 325;\
nvvm.sust.p.1d.array.v2i32.trap - 753 325;nvvm.sust.p.1d.array.v2i8.trap - 752 325;\
nvvm.sust.p.1d.array.v4i16.trap - 755 325;nvvm.sust.p.1d.array.v4i32.trap - 756 325;\
nvvm.sust.p.1d.array.v4i8.trap - 755 325;nvvm.sust.p.1d.i16.trap - 757 325;nvvm.sust.p.1d.i32.trap - 758 325;\
nvvm.sust.p.1d.i8.trap - 757 325;nvvm.sust.p.1d.v2i16.trap - 760 325;nvvm.sust.p.1d.v2i32.trap - 750 325;\
nvvm.sust.p.1d.v2i8.trap - 760 325;nvvm.sust.p.1d.v4i16.trap - 762 325;nvvm.sust.p.1d.v4i32.trap - 763 325;\
nvvm.sust.p.1d.v4i8.trap - 762 325;nvvm.sust.p.2d.array.i16.trap - 764 325;nvvm.sust.p.2d.array.i32.trap - 753 325;\
nvvm.sust.p.2d.array.i8.trap - 764 325;nvvm.sust.p.2d.array.v2i16.trap - 766 325;\
nvvm.sust.p.2d.array.v2i32.trap - 763 325;nvvm.sust.p.2d.array.v2i8.trap - 766 325;\
nvvm.sust.p.2d.array.v4i16.trap - 768 325;nvvm.sust.p.2d.array.v4i32.trap - 769 325;\
nvvm.sust.p.2d.array.v4i8.trap - 768 325;nvvm.sust.p.2d.i16.trap - 749 325;nvvm.sust.p.2d.i32.trap - 750 325;\
nvvm.sust.p.2d.i8.trap - 749 325;nvvm.sust.p.2d.v2i16.trap - 752 325;nvvm.sust.p.2d.v2i32.trap - 753 325;\
nvvm.sust.p.2d.v2i8.trap - 752 325;nvvm.sust.p.2d.v4i16.trap - 755 325;nvvm.sust.p.2d.v4i32.trap - 756 325;\
nvvm.sust.p.2d.v4i8.trap - 755 325;nvvm.sust.p.3d.i16.trap - 764 325;nvvm.sust.p.3d.i32.trap - 753 325;\
nvvm.sust.p.3d.i8.trap - 764 325;nvvm.sust.p.3d.v2i16.trap - 766 325;nvvm.sust.p.3d.v2i32.trap - 763 325;\
nvvm.sust.p.3d.v2i8.trap - 766 325;nvvm.sust.p.3d.v4i16.trap - 768 325;nvvm.sust.p.3d.v4i32.trap - 769 325;\
nvvm.sust.p.3d.v4i8.trap - 768 325;nvvm.tcgen05.alloc.cg1 - 133 326;nvvm.tcgen05.alloc.cg2 - 133 326;\
nvvm.tcgen05.alloc.shared.cg1 - 379 326;nvvm.tcgen05.alloc.shared.cg2 - 379 326;nvvm.tcgen05.commit.cg1 - 467 327;\
nvvm.tcgen05.commit.cg2 - 467 327;nvvm.tcgen05.commit.mc.cg1 - 770 327;nvvm.tcgen05.commit.mc.cg2 - 770 327;\
nvvm.tcgen05.commit.mc.shared.cg1 - 771 327;nvvm.tcgen05.commit.mc.shared.cg2 - 771 327;\
nvvm.tcgen05.commit.shared.cg1 - 110 327;nvvm.tcgen05.commit.shared.cg2 - 110 327;\
nvvm.tcgen05.cp.128x128b.b4x16_p64.cg1 - 772 327;nvvm.tcgen05.cp.128x128b.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.128x128b.b6x16_p32.cg1 - 772 327;nvvm.tcgen05.cp.128x128b.b6x16_p32.cg2 - 772 327;\
nvvm.tcgen05.cp.128x128b.cg1 - 772 327;nvvm.tcgen05.cp.128x128b.cg2 - 772 327;\
nvvm.tcgen05.cp.128x256b.b4x16_p64.cg1 - 772 327;nvvm.tcgen05.cp.128x256b.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.128x256b.b6x16_p32.cg1 - 772 327;nvvm.tcgen05.cp.128x256b.b6x16_p32.cg2 - 772 327;\
nvvm.tcgen05.cp.128x256b.cg1 - 772 327;nvvm.tcgen05.cp.128x256b.cg2 - 772 327;\
nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg1 - 772 327;nvvm.tcgen05.cp.32x128b_warpx4.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg1 - 772 327;nvvm.tcgen05.cp.32x128b_warpx4.b6x16_p32.cg2 - 772 327;\
nvvm.tcgen05.cp.32x128b_warpx4.cg1 - 772 327;nvvm.tcgen05.cp.32x128b_warpx4.cg2 - 772 327;\
nvvm.tcgen05.cp.4x256b.b4x16_p64.cg1 - 772 327;nvvm.tcgen05.cp.4x256b.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.4x256b.b6x16_p32.cg1 - 772 327;nvvm.tcgen05.cp.4x256b.b6x16_p32.cg2 - 772 327;\
nvvm.tcgen05.cp.4x256b.cg1 - 772 327;nvvm.tcgen05.cp.4x256b.cg2 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.b6x16_p32.cg2 - 772 327;nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_01_23.cg2 - 772 327;nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b4x16_p64.cg2 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.b6x16_p32.cg2 - 772 327;nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg1 - 772 327;\
nvvm.tcgen05.cp.64x128b_warpx2_02_13.cg2 - 772 327;nvvm.tcgen05.dealloc.cg1 - 773 328;\
nvvm.tcgen05.dealloc.cg2 - 773 328;nvvm.tcgen05.fence.after.thread.sync - 14 202;\
nvvm.tcgen05.fence.before.thread.sync - 14 202;nvvm.tcgen05.ld.16x128b.x1 - 774 329;\
nvvm.tcgen05.ld.16x128b.x16 - 775 329;nvvm.tcgen05.ld.16x128b.x2 - 776 329;nvvm.tcgen05.ld.16x128b.x32 - 777 329;\
nvvm.tcgen05.ld.16x128b.x4 - 778 329;nvvm.tcgen05.ld.16x128b.x64 - 779 329;nvvm.tcgen05.ld.16x128b.x8 - 780 329;\
nvvm.tcgen05.ld.16x256b.x1 - 776 329;nvvm.tcgen05.ld.16x256b.x16 - 777 329;nvvm.tcgen05.ld.16x256b.x2 - 778 329;\
nvvm.tcgen05.ld.16x256b.x32 - 779 329;nvvm.tcgen05.ld.16x256b.x4 - 780 329;nvvm.tcgen05.ld.16x256b.x8 - 775 329;\
nvvm.tcgen05.ld.16x32bx2.x1 - 781 330;nvvm.tcgen05.ld.16x32bx2.x128 - 782 330;nvvm.tcgen05.ld.16x32bx2.x16 - 783 330;\
nvvm.tcgen05.ld.16x32bx2.x2 - 784 330;nvvm.tcgen05.ld.16x32bx2.x32 - 785 330;nvvm.tcgen05.ld.16x32bx2.x4 - 786 330;\
nvvm.tcgen05.ld.16x32bx2.x64 - 787 330;nvvm.tcgen05.ld.16x32bx2.x8 - 788 330;nvvm.tcgen05.ld.16x64b.x1 - 789 329;\
nvvm.tcgen05.ld.16x64b.x128 - 779 329;nvvm.tcgen05.ld.16x64b.x16 - 780 329;nvvm.tcgen05.ld.16x64b.x2 - 774 329;\
nvvm.tcgen05.ld.16x64b.x32 - 775 329;nvvm.tcgen05.ld.16x64b.x4 - 776 329;nvvm.tcgen05.ld.16x64b.x64 - 777 329;\
nvvm.tcgen05.ld.16x64b.x8 - 778 329;nvvm.tcgen05.ld.32x32b.x1 - 789 329;nvvm.tcgen05.ld.32x32b.x128 - 779 329;\
nvvm.tcgen05.ld.32x32b.x16 - 780 329;nvvm.tcgen05.ld.32x32b.x2 - 774 329;nvvm.tcgen05.ld.32x32b.x32 - 775 329;\
nvvm.tcgen05.ld.32x32b.x4 - 776 329;nvvm.tcgen05.ld.32x32b.x64 - 777 329;nvvm.tcgen05.ld.32x32b.x8 - 778 329;\
nvvm.tcgen05.mma.shared - 790 331;nvvm.tcgen05.mma.shared.disable_output_lane.cg1 - 791 332;\
nvvm.tcgen05.mma.shared.disable_output_lane.cg2 - 792 332;nvvm.tcgen05.mma.shared.mxf4.block_scale - 793 333;\
nvvm.tcgen05.mma.shared.mxf4.block_scale.block32 - 793 333;\
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block16 - 793 333;\
nvvm.tcgen05.mma.shared.mxf4nvf4.block_scale.block32 - 793 333;nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale - 793 333;\
nvvm.tcgen05.mma.shared.mxf8f6f4.block_scale.block32 - 793 333;nvvm.tcgen05.mma.shared.scale_d - 794 334;\
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg1 - 795 335;\
nvvm.tcgen05.mma.shared.scale_d.disable_output_lane.cg2 - 796 335;nvvm.tcgen05.mma.sp.shared - 797 336;\
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg1 - 798 337;\
nvvm.tcgen05.mma.sp.shared.disable_output_lane.cg2 - 799 337;nvvm.tcgen05.mma.sp.shared.mxf4.block_scale - 800 338;\
nvvm.tcgen05.mma.sp.shared.mxf4.block_scale.block32 - 800 338;\
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block16 - 800 338;\
nvvm.tcgen05.mma.sp.shared.mxf4nvf4.block_scale.block32 - 800 338;\
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale - 800 338;\
nvvm.tcgen05.mma.sp.shared.mxf8f6f4.block_scale.block32 - 800 338;nvvm.tcgen05.mma.sp.shared.scale_d - 801 339;\
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg1 - 802 340;\
nvvm.tcgen05.mma.sp.shared.scale_d.disable_output_lane.cg2 - 803 340;nvvm.tcgen05.mma.sp.tensor - 804 341;\
nvvm.tcgen05.mma.sp.tensor.ashift - 804 342;nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1 - 805 343;\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg1.ashift - 805 344;\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2 - 806 343;\
nvvm.tcgen05.mma.sp.tensor.disable_output_lane.cg2.ashift - 806 344;\
nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale - 807 345;nvvm.tcgen05.mma.sp.tensor.mxf4.block_scale.block32 - 807 345;\
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block16 - 807 345;\
nvvm.tcgen05.mma.sp.tensor.mxf4nvf4.block_scale.block32 - 807 345;\
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale - 807 345;\
nvvm.tcgen05.mma.sp.tensor.mxf8f6f4.block_scale.block32 - 807 345;nvvm.tcgen05.mma.sp.tensor.scale_d - 808 346;\
nvvm.tcgen05.mma.sp.tensor.scale_d.ashift - 808 347;\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1 - 809 348;\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg1.ashift - 809 349;\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2 - 810 348;\
nvvm.tcgen05.mma.sp.tensor.scale_d.disable_output_lane.cg2.ashift - 810 349;nvvm.tcgen05.mma.tensor - 811 350;\
nvvm.tcgen05.mma.tensor.ashift - 811 351;nvvm.tcgen05.mma.tensor.disable_output_lane.cg1 - 812 352;\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg1.ashift - 812 353;\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2 - 813 352;\
nvvm.tcgen05.mma.tensor.disable_output_lane.cg2.ashift - 813 353;nvvm.tcgen05.mma.tensor.mxf4.block_scale - 814 354;\
nvvm.tcgen05.mma.tensor.mxf4.block_scale.block32 - 814 354;\
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block16 - 814 354;\
nvvm.tcgen05.mma.tensor.mxf4nvf4.block_scale.block32 - 814 354;nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale - 814 354;\
nvvm.tcgen05.mma.tensor.mxf8f6f4.block_scale.block32 - 814 354;nvvm.tcgen05.mma.tensor.scale_d - 815 355;\
nvvm.tcgen05.mma.tensor.scale_d.ashift - 815 356;nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1 - 816 357;\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg1.ashift - 816 358;\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2 - 817 357;\
nvvm.tcgen05.mma.tensor.scale_d.disable_output_lane.cg2.ashift - 817 358;nvvm.tcgen05.mma.ws.shared - 790 359;\
nvvm.tcgen05.mma.ws.shared.zero_col_mask - 794 360;nvvm.tcgen05.mma.ws.sp.shared - 797 360;\
nvvm.tcgen05.mma.ws.sp.shared.zero_col_mask - 801 361;nvvm.tcgen05.mma.ws.sp.tensor - 804 362;\
nvvm.tcgen05.mma.ws.sp.tensor.zero_col_mask - 808 363;nvvm.tcgen05.mma.ws.tensor - 811 364;\
nvvm.tcgen05.mma.ws.tensor.zero_col_mask - 815 362;nvvm.tcgen05.relinq.alloc.permit.cg1 - 14 365;\
nvvm.tcgen05.relinq.alloc.permit.cg2 - 14 365;nvvm.tcgen05.shift.down.cg1 - 818 328;\
nvvm.tcgen05.shift.down.cg2 - 818 328;nvvm.tcgen05.st.16x128b.x1 - 819 366;nvvm.tcgen05.st.16x128b.x16 - 820 366;\
nvvm.tcgen05.st.16x128b.x2 - 821 366;nvvm.tcgen05.st.16x128b.x32 - 822 366;nvvm.tcgen05.st.16x128b.x4 - 823 366;\
nvvm.tcgen05.st.16x128b.x64 - 824 366;nvvm.tcgen05.st.16x128b.x8 - 825 366;nvvm.tcgen05.st.16x256b.x1 - 821 366;\
nvvm.tcgen05.st.16x256b.x16 - 822 366;nvvm.tcgen05.st.16x256b.x2 - 823 366;nvvm.tcgen05.st.16x256b.x32 - 824 366;\
nvvm.tcgen05.st.16x256b.x4 - 825 366;nvvm.tcgen05.st.16x256b.x8 - 820 366;nvvm.tcgen05.st.16x32bx2.x1 - 826 367;\
nvvm.tcgen05.st.16x32bx2.x128 - 827 367;nvvm.tcgen05.st.16x32bx2.x16 - 828 367;nvvm.tcgen05.st.16x32bx2.x2 - 829 367;\
nvvm.tcgen05.st.16x32bx2.x32 - 830 367;nvvm.tcgen05.st.16x32bx2.x4 - 831 367;nvvm.tcgen05.st.16x32bx2.x64 - 832 367;\
nvvm.tcgen05.st.16x32bx2.x8 - 833 367;nvvm.tcgen05.st.16x64b.x1 - 834 366;nvvm.tcgen05.st.16x64b.x128 - 824 366;\
nvvm.tcgen05.st.16x64b.x16 - 825 366;nvvm.tcgen05.st.16x64b.x2 - 819 366;nvvm.tcgen05.st.16x64b.x32 - 820 366;\
nvvm.tcgen05.st.16x64b.x4 - 821 366;nvvm.tcgen05.st.16x64b.x64 - 822 366;nvvm.tcgen05.st.16x64b.x8 - 823 366;\
nvvm.tcgen05.st.32x32b.x1 - 834 366;nvvm.tcgen05.st.32x32b.x128 - 824 366;nvvm.tcgen05.st.32x32b.x16 - 825 366;\
nvvm.tcgen05.st.32x32b.x2 - 819 366;nvvm.tcgen05.st.32x32b.x32 - 820 366;nvvm.tcgen05.st.32x32b.x4 - 821 366;\
nvvm.tcgen05.st.32x32b.x64 - 822 366;nvvm.tcgen05.st.32x32b.x8 - 823 366;nvvm.tcgen05.wait.ld - 14 365;\
nvvm.tcgen05.wait.st - 14 365;nvvm.tensormap.replace.box.dim - 723 368;nvvm.tensormap.replace.element.stride - 723 368;\
nvvm.tensormap.replace.elemtype - 386 369;nvvm.tensormap.replace.fill.mode - 386 370;\
nvvm.tensormap.replace.global.address - 835 371;nvvm.tensormap.replace.global.dim - 723 368;\
nvvm.tensormap.replace.global.stride - 836 368;nvvm.tensormap.replace.interleave.layout - 386 372;\
nvvm.tensormap.replace.rank - 386 371;nvvm.tensormap.replace.swizzle.atomicity - 386 373;\
nvvm.tensormap.replace.swizzle.mode - 386 374;nvvm.tex.1d.array.grad.v4f32.f32 - 837 57;\
nvvm.tex.1d.array.grad.v4s32.f32 - 838 57;nvvm.tex.1d.array.grad.v4u32.f32 - 838 57;\
nvvm.tex.1d.array.level.v4f32.f32 - 839 57;nvvm.tex.1d.array.level.v4s32.f32 - 840 57;\
nvvm.tex.1d.array.level.v4u32.f32 - 840 57;nvvm.tex.1d.array.v4f32.f32 - 841 57;nvvm.tex.1d.array.v4f32.s32 - 842 57;\
nvvm.tex.1d.array.v4s32.f32 - 843 57;nvvm.tex.1d.array.v4s32.s32 - 844 57;nvvm.tex.1d.array.v4u32.f32 - 843 57;\
nvvm.tex.1d.array.v4u32.s32 - 844 57;nvvm.tex.1d.grad.v4f32.f32 - 845 57;nvvm.tex.1d.grad.v4s32.f32 - 846 57;\
nvvm.tex.1d.grad.v4u32.f32 - 846 57;nvvm.tex.1d.level.v4f32.f32 - 847 57;nvvm.tex.1d.level.v4s32.f32 - 848 57;\
nvvm.tex.1d.level.v4u32.f32 - 848 57;nvvm.tex.1d.v4f32.f32 - 849 57;nvvm.tex.1d.v4f32.s32 - 850 57;\
nvvm.tex.1d.v4s32.f32 - 851 57;nvvm.tex.1d.v4s32.s32 - 852 57;nvvm.tex.1d.v4u32.f32 - 851 57;\
nvvm.tex.1d.v4u32.s32 - 852 57;nvvm.tex.2d.array.grad.v4f32.f32 - 853 57;nvvm.tex.2d.array.grad.v4s32.f32 - 854 57;\
nvvm.tex.2d.array.grad.v4u32.f32 - 854 57;nvvm.tex.2d.array.level.v4f32.f32 - 837 57;\
nvvm.tex.2d.array.level.v4s32.f32 - 838 57;nvvm.tex.2d.array.level.v4u32.f32 - 838 57;\
nvvm.tex.2d.array.v4f32.f32 - 839 57;nvvm.tex.2d.array.v4f32.s32 - 855 57;nvvm.tex.2d.array.v4s32.f32 - 840 57;\
nvvm.tex.2d.array.v4s32.s32 - 856 57;nvvm.tex.2d.array.v4u32.f32 - 840 57;nvvm.tex.2d.array.v4u32.s32 - 856 57;\
nvvm.tex.2d.grad.v4f32.f32 - 857 57;nvvm.tex.2d.grad.v4s32.f32 - 858 57;nvvm.tex.2d.grad.v4u32.f32 - 858 57;\
nvvm.tex.2d.level.v4f32.f32 - 845 57;nvvm.tex.2d.level.v4s32.f32 - 846 57;nvvm.tex.2d.level.v4u32.f32 - 846 57;\
nvvm.tex.2d.v4f32.f32 - 847 57;nvvm.tex.2d.v4f32.s32 - 842 57;nvvm.tex.2d.v4s32.f32 - 848 57;\
nvvm.tex.2d.v4s32.s32 - 844 57;nvvm.tex.2d.v4u32.f32 - 848 57;nvvm.tex.2d.v4u32.s32 - 844 57;\
nvvm.tex.3d.grad.v4f32.f32 - 859 57;nvvm.tex.3d.grad.v4s32.f32 - 860 57;nvvm.tex.3d.grad.v4u32.f32 - 860 57;\
nvvm.tex.3d.level.v4f32.f32 - 861 57;nvvm.tex.3d.level.v4s32.f32 - 862 57;nvvm.tex.3d.level.v4u32.f32 - 862 57;\
nvvm.tex.3d.v4f32.f32 - 845 57;nvvm.tex.3d.v4f32.s32 - 855 57;nvvm.tex.3d.v4s32.f32 - 846 57;\
nvvm.tex.3d.v4s32.s32 - 856 57;nvvm.tex.3d.v4u32.f32 - 846 57;nvvm.tex.3d.v4u32.s32 - 856 57;\
nvvm.tex.cube.array.level.v4f32.f32 - 863 57;nvvm.tex.cube.array.level.v4s32.f32 - 864 57;\
nvvm.tex.cube.array.level.v4u32.f32 - 864 57;nvvm.tex.cube.array.v4f32.f32 - 837 57;\
nvvm.tex.cube.array.v4s32.f32 - 838 57;nvvm.tex.cube.array.v4u32.f32 - 838 57;nvvm.tex.cube.level.v4f32.f32 - 861 57;\
nvvm.tex.cube.level.v4s32.f32 - 862 57;nvvm.tex.cube.level.v4u32.f32 - 862 57;nvvm.tex.cube.v4f32.f32 - 845 57;\
nvvm.tex.cube.v4s32.f32 - 846 57;nvvm.tex.cube.v4u32.f32 - 846 57;nvvm.tex.unified.1d.array.grad.v4f32.f32 - 865 57;\
nvvm.tex.unified.1d.array.grad.v4s32.f32 - 866 57;nvvm.tex.unified.1d.array.grad.v4u32.f32 - 866 57;\
nvvm.tex.unified.1d.array.level.v4f32.f32 - 867 57;nvvm.tex.unified.1d.array.level.v4s32.f32 - 868 57;\
nvvm.tex.unified.1d.array.level.v4u32.f32 - 868 57;nvvm.tex.unified.1d.array.v4f32.f32 - 869 57;\
nvvm.tex.unified.1d.array.v4f32.s32 - 870 57;nvvm.tex.unified.1d.array.v4s32.f32 - 871 57;\
nvvm.tex.unified.1d.array.v4s32.s32 - 732 57;nvvm.tex.unified.1d.array.v4u32.f32 - 871 57;\
nvvm.tex.unified.1d.array.v4u32.s32 - 732 57;nvvm.tex.unified.1d.grad.v4f32.f32 - 872 57;\
nvvm.tex.unified.1d.grad.v4s32.f32 - 873 57;nvvm.tex.unified.1d.grad.v4u32.f32 - 873 57;\
nvvm.tex.unified.1d.level.v4f32.f32 - 874 57;nvvm.tex.unified.1d.level.v4s32.f32 - 875 57;\
nvvm.tex.unified.1d.level.v4u32.f32 - 875 57;nvvm.tex.unified.1d.v4f32.f32 - 876 57;\
nvvm.tex.unified.1d.v4f32.s32 - 877 57;nvvm.tex.unified.1d.v4s32.f32 - 878 57;nvvm.tex.unified.1d.v4s32.s32 - 740 57;\
nvvm.tex.unified.1d.v4u32.f32 - 878 57;nvvm.tex.unified.1d.v4u32.s32 - 740 57;\
nvvm.tex.unified.2d.array.grad.v4f32.f32 - 879 57;nvvm.tex.unified.2d.array.grad.v4s32.f32 - 880 57;\
nvvm.tex.unified.2d.array.grad.v4u32.f32 - 880 57;nvvm.tex.unified.2d.array.level.v4f32.f32 - 865 57;\
nvvm.tex.unified.2d.array.level.v4s32.f32 - 866 57;nvvm.tex.unified.2d.array.level.v4u32.f32 - 866 57;\
nvvm.tex.unified.2d.array.v4f32.f32 - 867 57;nvvm.tex.unified.2d.array.v4f32.s32 - 881 57;\
nvvm.tex.unified.2d.array.v4s32.f32 - 868 57;nvvm.tex.unified.2d.array.v4s32.s32 - 748 57;\
nvvm.tex.unified.2d.array.v4u32.f32 - 868 57;nvvm.tex.unified.2d.array.v4u32.s32 - 748 57;\
nvvm.tex.unified.2d.grad.v4f32.f32 - 882 57;nvvm.tex.unified.2d.grad.v4s32.f32 - 883 57;\
nvvm.tex.unified.2d.grad.v4u32.f32 - 883 57;nvvm.tex.unified.2d.level.v4f32.f32 - 872 57;\
nvvm.tex.unified.2d.level.v4s32.f32 - 873 57;nvvm.tex.unified.2d.level.v4u32.f32 - 873 57;\
nvvm.tex.unified.2d.v4f32.f32 - 874 57;nvvm.tex.unified.2d.v4f32.s32 - 870 57;nvvm.tex.unified.2d.v4s32.f32 - 875 57;\
nvvm.tex.unified.2d.v4s32.s32 - 732 57;nvvm.tex.unified.2d.v4u32.f32 - 875 57;nvvm.tex.unified.2d.v4u32.s32 - 732 57;\
nvvm.tex.unified.3d.grad.v4f32.f32 - 884 57;nvvm.tex.unified.3d.grad.v4s32.f32 - 885 57;\
nvvm.tex.unified.3d.grad.v4u32.f32 - 885 57;nvvm.tex.unified.3d.level.v4f32.f32 - 886 57;\
nvvm.tex.unified.3d.level.v4s32.f32 - 887 57;nvvm.tex.unified.3d.level.v4u32.f32 - 887 57;\
nvvm.tex.unified.3d.v4f32.f32 - 872 57;nvvm.tex.unified.3d.v4f32.s32 - 881 57;nvvm.tex.unified.3d.v4s32.f32 - 873 57;\
nvvm.tex.unified.3d.v4s32.s32 - 748 57;nvvm.tex.unified.3d.v4u32.f32 - 873 57;nvvm.tex.unified.3d.v4u32.s32 - 748 57;\
nvvm.tex.unified.cube.array.grad.v4f32.f32 - 888 57;nvvm.tex.unified.cube.array.grad.v4s32.f32 - 889 57;\
nvvm.tex.unified.cube.array.grad.v4u32.f32 - 889 57;nvvm.tex.unified.cube.array.level.v4f32.f32 - 890 57;\
nvvm.tex.unified.cube.array.level.v4s32.f32 - 891 57;nvvm.tex.unified.cube.array.level.v4u32.f32 - 891 57;\
nvvm.tex.unified.cube.array.v4f32.f32 - 865 57;nvvm.tex.unified.cube.array.v4s32.f32 - 866 57;\
nvvm.tex.unified.cube.array.v4u32.f32 - 866 57;nvvm.tex.unified.cube.grad.v4f32.f32 - 884 57;\
nvvm.tex.unified.cube.grad.v4s32.f32 - 885 57;nvvm.tex.unified.cube.grad.v4u32.f32 - 885 57;\
nvvm.tex.unified.cube.level.v4f32.f32 - 886 57;nvvm.tex.unified.cube.level.v4s32.f32 - 887 57;\
nvvm.tex.unified.cube.level.v4u32.f32 - 887 57;nvvm.tex.unified.cube.v4f32.f32 - 872 57;\
nvvm.tex.unified.cube.v4s32.f32 - 873 57;nvvm.tex.unified.cube.v4u32.f32 - 873 57;nvvm.texsurf.handle - 892 1;\
nvvm.texsurf.handle.internal - 510 1;nvvm.tld4.a.2d.v4f32.f32 - 847 57;nvvm.tld4.a.2d.v4s32.f32 - 848 57;\
nvvm.tld4.a.2d.v4u32.f32 - 848 57;nvvm.tld4.b.2d.v4f32.f32 - 847 57;nvvm.tld4.b.2d.v4s32.f32 - 848 57;\
nvvm.tld4.b.2d.v4u32.f32 - 848 57;nvvm.tld4.g.2d.v4f32.f32 - 847 57;nvvm.tld4.g.2d.v4s32.f32 - 848 57;\
nvvm.tld4.g.2d.v4u32.f32 - 848 57;nvvm.tld4.r.2d.v4f32.f32 - 847 57;nvvm.tld4.r.2d.v4s32.f32 - 848 57;\
nvvm.tld4.r.2d.v4u32.f32 - 848 57;nvvm.tld4.unified.a.2d.v4f32.f32 - 874 57;nvvm.tld4.unified.a.2d.v4s32.f32 - 875 57;\
nvvm.tld4.unified.a.2d.v4u32.f32 - 875 57;nvvm.tld4.unified.b.2d.v4f32.f32 - 874 57;\
nvvm.tld4.unified.b.2d.v4s32.f32 - 875 57;nvvm.tld4.unified.b.2d.v4u32.f32 - 875 57;\
nvvm.tld4.unified.g.2d.v4f32.f32 - 874 57;nvvm.tld4.unified.g.2d.v4s32.f32 - 875 57;\
nvvm.tld4.unified.g.2d.v4u32.f32 - 875 57;nvvm.tld4.unified.r.2d.v4f32.f32 - 874 57;\
nvvm.tld4.unified.r.2d.v4s32.f32 - 875 57;nvvm.tld4.unified.r.2d.v4u32.f32 - 875 57;nvvm.trunc.d - 578 1;\
nvvm.trunc.f - 377 1;nvvm.trunc.ftz.f - 377 1;nvvm.txq.array.size - 669 2;nvvm.txq.channel.data.type - 669 2;\
nvvm.txq.channel.order - 669 2;nvvm.txq.depth - 669 2;nvvm.txq.height - 669 2;nvvm.txq.num.mipmap.levels - 669 2;\
nvvm.txq.num.samples - 669 2;nvvm.txq.width - 669 2;nvvm.ue8m0x2.to.bf16x2 - 893 1;nvvm.ui2d.rm - 648 1;\
nvvm.ui2d.rn - 648 1;nvvm.ui2d.rp - 648 1;nvvm.ui2d.rz - 648 1;nvvm.ui2f.rm - 30 1;nvvm.ui2f.rn - 30 1;\
nvvm.ui2f.rp - 30 1;nvvm.ui2f.rz - 30 1;nvvm.ull2d.rm - 656 1;nvvm.ull2d.rn - 656 1;nvvm.ull2d.rp - 656 1;\
nvvm.ull2d.rz - 656 1;nvvm.ull2f.rm - 657 1;nvvm.ull2f.rn - 657 1;nvvm.ull2f.rp - 657 1;nvvm.ull2f.rz - 657 1;\
nvvm.vote.all - 451 245;nvvm.vote.all.sync - 572 245;nvvm.vote.any - 451 245;nvvm.vote.any.sync - 572 245;\
nvvm.vote.ballot - 894 245;nvvm.vote.ballot.sync - 574 245;nvvm.vote.uni - 451 245;nvvm.vote.uni.sync - 572 245;\
nvvm.wgmma.commit_group.sync.aligned - 14 11;nvvm.wgmma.fence.sync.aligned - 14 11;\
nvvm.wgmma.wait_group.sync.aligned - 299 375;nvvm.wmma.m16n16k16.load.a.col.bf16 - 652 376;\
nvvm.wmma.m16n16k16.load.a.col.f16 - 895 376;nvvm.wmma.m16n16k16.load.a.col.s8 - 651 376;\
nvvm.wmma.m16n16k16.load.a.col.stride.bf16 - 896 376;nvvm.wmma.m16n16k16.load.a.col.stride.f16 - 897 376;\
nvvm.wmma.m16n16k16.load.a.col.stride.s8 - 898 376;nvvm.wmma.m16n16k16.load.a.col.stride.u8 - 898 376;\
nvvm.wmma.m16n16k16.load.a.col.u8 - 651 376;nvvm.wmma.m16n16k16.load.a.row.bf16 - 652 376;\
nvvm.wmma.m16n16k16.load.a.row.f16 - 895 376;nvvm.wmma.m16n16k16.load.a.row.s8 - 651 376;\
nvvm.wmma.m16n16k16.load.a.row.stride.bf16 - 896 376;nvvm.wmma.m16n16k16.load.a.row.stride.f16 - 897 376;\
nvvm.wmma.m16n16k16.load.a.row.stride.s8 - 898 376;nvvm.wmma.m16n16k16.load.a.row.stride.u8 - 898 376;\
nvvm.wmma.m16n16k16.load.a.row.u8 - 651 376;nvvm.wmma.m16n16k16.load.b.col.bf16 - 652 376;\
nvvm.wmma.m16n16k16.load.b.col.f16 - 895 376;nvvm.wmma.m16n16k16.load.b.col.s8 - 651 376;\
nvvm.wmma.m16n16k16.load.b.col.stride.bf16 - 896 376;nvvm.wmma.m16n16k16.load.b.col.stride.f16 - 897 376;\
nvvm.wmma.m16n16k16.load.b.col.stride.s8 - 898 376;nvvm.wmma.m16n16k16.load.b.col.stride.u8 - 898 376;\
nvvm.wmma.m16n16k16.load.b.col.u8 - 651 376;nvvm.wmma.m16n16k16.load.b.row.bf16 - 652 376;\
nvvm.wmma.m16n16k16.load.b.row.f16 - 895 376;nvvm.wmma.m16n16k16.load.b.row.s8 - 651 376;\
nvvm.wmma.m16n16k16.load.b.row.stride.bf16 - 896 376;nvvm.wmma.m16n16k16.load.b.row.stride.f16 - 897 376;\
nvvm.wmma.m16n16k16.load.b.row.stride.s8 - 898 376;nvvm.wmma.m16n16k16.load.b.row.stride.u8 - 898 376;\
nvvm.wmma.m16n16k16.load.b.row.u8 - 651 376;nvvm.wmma.m16n16k16.load.c.col.f16 - 899 376;\
nvvm.wmma.m16n16k16.load.c.col.f32 - 900 376;nvvm.wmma.m16n16k16.load.c.col.s32 - 901 376;\
nvvm.wmma.m16n16k16.load.c.col.stride.f16 - 902 376;nvvm.wmma.m16n16k16.load.c.col.stride.f32 - 903 376;\
nvvm.wmma.m16n16k16.load.c.col.stride.s32 - 904 376;nvvm.wmma.m16n16k16.load.c.row.f16 - 899 376;\
nvvm.wmma.m16n16k16.load.c.row.f32 - 900 376;nvvm.wmma.m16n16k16.load.c.row.s32 - 901 376;\
nvvm.wmma.m16n16k16.load.c.row.stride.f16 - 902 376;nvvm.wmma.m16n16k16.load.c.row.stride.f32 - 903 376;\
nvvm.wmma.m16n16k16.load.c.row.stride.s32 - 904 376;nvvm.wmma.m16n16k16.mma.col.col.bf16 - 905 299;\
nvvm.wmma.m16n16k16.mma.col.col.f16.f16 - 906 299;nvvm.wmma.m16n16k16.mma.col.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m16n16k16.mma.col.col.f16.f32 - 907 299;nvvm.wmma.m16n16k16.mma.col.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m16n16k16.mma.col.col.f32.f16 - 908 299;nvvm.wmma.m16n16k16.mma.col.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m16n16k16.mma.col.col.f32.f32 - 909 299;nvvm.wmma.m16n16k16.mma.col.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m16n16k16.mma.col.col.s8 - 910 299;nvvm.wmma.m16n16k16.mma.col.col.s8.satfinite - 910 299;\
nvvm.wmma.m16n16k16.mma.col.col.u8 - 910 299;nvvm.wmma.m16n16k16.mma.col.col.u8.satfinite - 910 299;\
nvvm.wmma.m16n16k16.mma.col.row.bf16 - 905 299;nvvm.wmma.m16n16k16.mma.col.row.f16.f16 - 906 299;\
nvvm.wmma.m16n16k16.mma.col.row.f16.f16.satfinite - 906 299;nvvm.wmma.m16n16k16.mma.col.row.f16.f32 - 907 299;\
nvvm.wmma.m16n16k16.mma.col.row.f16.f32.satfinite - 907 299;nvvm.wmma.m16n16k16.mma.col.row.f32.f16 - 908 299;\
nvvm.wmma.m16n16k16.mma.col.row.f32.f16.satfinite - 908 299;nvvm.wmma.m16n16k16.mma.col.row.f32.f32 - 909 299;\
nvvm.wmma.m16n16k16.mma.col.row.f32.f32.satfinite - 909 299;nvvm.wmma.m16n16k16.mma.col.row.s8 - 910 299;\
nvvm.wmma.m16n16k16.mma.col.row.s8.satfinite - 910 299;nvvm.wmma.m16n16k16.mma.col.row.u8 - 910 299;\
nvvm.wmma.m16n16k16.mma.col.row.u8.satfinite - 910 299;nvvm.wmma.m16n16k16.mma.row.col.bf16 - 905 299;\
nvvm.wmma.m16n16k16.mma.row.col.f16.f16 - 906 299;nvvm.wmma.m16n16k16.mma.row.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m16n16k16.mma.row.col.f16.f32 - 907 299;nvvm.wmma.m16n16k16.mma.row.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m16n16k16.mma.row.col.f32.f16 - 908 299;nvvm.wmma.m16n16k16.mma.row.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m16n16k16.mma.row.col.f32.f32 - 909 299;nvvm.wmma.m16n16k16.mma.row.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m16n16k16.mma.row.col.s8 - 910 299;nvvm.wmma.m16n16k16.mma.row.col.s8.satfinite - 910 299;\
nvvm.wmma.m16n16k16.mma.row.col.u8 - 910 299;nvvm.wmma.m16n16k16.mma.row.col.u8.satfinite - 910 299;\
nvvm.wmma.m16n16k16.mma.row.row.bf16 - 905 299;nvvm.wmma.m16n16k16.mma.row.row.f16.f16 - 906 299;\
nvvm.wmma.m16n16k16.mma.row.row.f16.f16.satfinite - 906 299;nvvm.wmma.m16n16k16.mma.row.row.f16.f32 - 907 299;\
nvvm.wmma.m16n16k16.mma.row.row.f16.f32.satfinite - 907 299;nvvm.wmma.m16n16k16.mma.row.row.f32.f16 - 908 299;\
nvvm.wmma.m16n16k16.mma.row.row.f32.f16.satfinite - 908 299;nvvm.wmma.m16n16k16.mma.row.row.f32.f32 - 909 299;\
nvvm.wmma.m16n16k16.mma.row.row.f32.f32.satfinite - 909 299;nvvm.wmma.m16n16k16.mma.row.row.s8 - 910 299;\
nvvm.wmma.m16n16k16.mma.row.row.s8.satfinite - 910 299;nvvm.wmma.m16n16k16.mma.row.row.u8 - 910 299;\
nvvm.wmma.m16n16k16.mma.row.row.u8.satfinite - 910 299;nvvm.wmma.m16n16k16.store.d.col.f16 - 911 377;\
nvvm.wmma.m16n16k16.store.d.col.f32 - 912 377;nvvm.wmma.m16n16k16.store.d.col.s32 - 913 377;\
nvvm.wmma.m16n16k16.store.d.col.stride.f16 - 914 377;nvvm.wmma.m16n16k16.store.d.col.stride.f32 - 915 377;\
nvvm.wmma.m16n16k16.store.d.col.stride.s32 - 916 377;nvvm.wmma.m16n16k16.store.d.row.f16 - 911 377;\
nvvm.wmma.m16n16k16.store.d.row.f32 - 912 377;nvvm.wmma.m16n16k16.store.d.row.s32 - 913 377;\
nvvm.wmma.m16n16k16.store.d.row.stride.f16 - 914 377;nvvm.wmma.m16n16k16.store.d.row.stride.f32 - 915 377;\
nvvm.wmma.m16n16k16.store.d.row.stride.s32 - 916 377;nvvm.wmma.m16n16k8.load.a.col.stride.tf32 - 896 376;\
nvvm.wmma.m16n16k8.load.a.col.tf32 - 652 376;nvvm.wmma.m16n16k8.load.a.row.stride.tf32 - 896 376;\
nvvm.wmma.m16n16k8.load.a.row.tf32 - 652 376;nvvm.wmma.m16n16k8.load.b.col.stride.tf32 - 896 376;\
nvvm.wmma.m16n16k8.load.b.col.tf32 - 652 376;nvvm.wmma.m16n16k8.load.b.row.stride.tf32 - 896 376;\
nvvm.wmma.m16n16k8.load.b.row.tf32 - 652 376;nvvm.wmma.m16n16k8.load.c.col.f32 - 900 376;\
nvvm.wmma.m16n16k8.load.c.col.stride.f32 - 903 376;nvvm.wmma.m16n16k8.load.c.row.f32 - 900 376;\
nvvm.wmma.m16n16k8.load.c.row.stride.f32 - 903 376;nvvm.wmma.m16n16k8.mma.col.col.tf32 - 905 299;\
nvvm.wmma.m16n16k8.mma.col.row.tf32 - 905 299;nvvm.wmma.m16n16k8.mma.row.col.tf32 - 905 299;\
nvvm.wmma.m16n16k8.mma.row.row.tf32 - 905 299;nvvm.wmma.m16n16k8.store.d.col.f32 - 912 377;\
nvvm.wmma.m16n16k8.store.d.col.stride.f32 - 915 377;nvvm.wmma.m16n16k8.store.d.row.f32 - 912 377;\
nvvm.wmma.m16n16k8.store.d.row.stride.f32 - 915 377;nvvm.wmma.m32n8k16.load.a.col.bf16 - 901 376;\
nvvm.wmma.m32n8k16.load.a.col.f16 - 895 376;nvvm.wmma.m32n8k16.load.a.col.s8 - 652 376;\
nvvm.wmma.m32n8k16.load.a.col.stride.bf16 - 904 376;nvvm.wmma.m32n8k16.load.a.col.stride.f16 - 897 376;\
nvvm.wmma.m32n8k16.load.a.col.stride.s8 - 896 376;nvvm.wmma.m32n8k16.load.a.col.stride.u8 - 896 376;\
nvvm.wmma.m32n8k16.load.a.col.u8 - 652 376;nvvm.wmma.m32n8k16.load.a.row.bf16 - 901 376;\
nvvm.wmma.m32n8k16.load.a.row.f16 - 895 376;nvvm.wmma.m32n8k16.load.a.row.s8 - 652 376;\
nvvm.wmma.m32n8k16.load.a.row.stride.bf16 - 904 376;nvvm.wmma.m32n8k16.load.a.row.stride.f16 - 897 376;\
nvvm.wmma.m32n8k16.load.a.row.stride.s8 - 896 376;nvvm.wmma.m32n8k16.load.a.row.stride.u8 - 896 376;\
nvvm.wmma.m32n8k16.load.a.row.u8 - 652 376;nvvm.wmma.m32n8k16.load.b.col.bf16 - 651 376;\
nvvm.wmma.m32n8k16.load.b.col.f16 - 895 376;nvvm.wmma.m32n8k16.load.b.col.s8 - 493 376;\
nvvm.wmma.m32n8k16.load.b.col.stride.bf16 - 898 376;nvvm.wmma.m32n8k16.load.b.col.stride.f16 - 897 376;\
nvvm.wmma.m32n8k16.load.b.col.stride.s8 - 917 376;nvvm.wmma.m32n8k16.load.b.col.stride.u8 - 917 376;\
nvvm.wmma.m32n8k16.load.b.col.u8 - 493 376;nvvm.wmma.m32n8k16.load.b.row.bf16 - 651 376;\
nvvm.wmma.m32n8k16.load.b.row.f16 - 895 376;nvvm.wmma.m32n8k16.load.b.row.s8 - 493 376;\
nvvm.wmma.m32n8k16.load.b.row.stride.bf16 - 898 376;nvvm.wmma.m32n8k16.load.b.row.stride.f16 - 897 376;\
nvvm.wmma.m32n8k16.load.b.row.stride.s8 - 917 376;nvvm.wmma.m32n8k16.load.b.row.stride.u8 - 917 376;\
nvvm.wmma.m32n8k16.load.b.row.u8 - 493 376;nvvm.wmma.m32n8k16.load.c.col.f16 - 899 376;\
nvvm.wmma.m32n8k16.load.c.col.f32 - 900 376;nvvm.wmma.m32n8k16.load.c.col.s32 - 901 376;\
nvvm.wmma.m32n8k16.load.c.col.stride.f16 - 902 376;nvvm.wmma.m32n8k16.load.c.col.stride.f32 - 903 376;\
nvvm.wmma.m32n8k16.load.c.col.stride.s32 - 904 376;nvvm.wmma.m32n8k16.load.c.row.f16 - 899 376;\
nvvm.wmma.m32n8k16.load.c.row.f32 - 900 376;nvvm.wmma.m32n8k16.load.c.row.s32 - 901 376;\
nvvm.wmma.m32n8k16.load.c.row.stride.f16 - 902 376;nvvm.wmma.m32n8k16.load.c.row.stride.f32 - 903 376;\
nvvm.wmma.m32n8k16.load.c.row.stride.s32 - 904 376;nvvm.wmma.m32n8k16.mma.col.col.bf16 - 918 299;\
nvvm.wmma.m32n8k16.mma.col.col.f16.f16 - 906 299;nvvm.wmma.m32n8k16.mma.col.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m32n8k16.mma.col.col.f16.f32 - 907 299;nvvm.wmma.m32n8k16.mma.col.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m32n8k16.mma.col.col.f32.f16 - 908 299;nvvm.wmma.m32n8k16.mma.col.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m32n8k16.mma.col.col.f32.f32 - 909 299;nvvm.wmma.m32n8k16.mma.col.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m32n8k16.mma.col.col.s8 - 919 299;nvvm.wmma.m32n8k16.mma.col.col.s8.satfinite - 919 299;\
nvvm.wmma.m32n8k16.mma.col.col.u8 - 919 299;nvvm.wmma.m32n8k16.mma.col.col.u8.satfinite - 919 299;\
nvvm.wmma.m32n8k16.mma.col.row.bf16 - 918 299;nvvm.wmma.m32n8k16.mma.col.row.f16.f16 - 906 299;\
nvvm.wmma.m32n8k16.mma.col.row.f16.f16.satfinite - 906 299;nvvm.wmma.m32n8k16.mma.col.row.f16.f32 - 907 299;\
nvvm.wmma.m32n8k16.mma.col.row.f16.f32.satfinite - 907 299;nvvm.wmma.m32n8k16.mma.col.row.f32.f16 - 908 299;\
nvvm.wmma.m32n8k16.mma.col.row.f32.f16.satfinite - 908 299;nvvm.wmma.m32n8k16.mma.col.row.f32.f32 - 909 299;\
nvvm.wmma.m32n8k16.mma.col.row.f32.f32.satfinite - 909 299;nvvm.wmma.m32n8k16.mma.col.row.s8 - 919 299;\
nvvm.wmma.m32n8k16.mma.col.row.s8.satfinite - 919 299;nvvm.wmma.m32n8k16.mma.col.row.u8 - 919 299;\
nvvm.wmma.m32n8k16.mma.col.row.u8.satfinite - 919 299;nvvm.wmma.m32n8k16.mma.row.col.bf16 - 918 299;\
nvvm.wmma.m32n8k16.mma.row.col.f16.f16 - 906 299;nvvm.wmma.m32n8k16.mma.row.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m32n8k16.mma.row.col.f16.f32 - 907 299;nvvm.wmma.m32n8k16.mma.row.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m32n8k16.mma.row.col.f32.f16 - 908 299;nvvm.wmma.m32n8k16.mma.row.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m32n8k16.mma.row.col.f32.f32 - 909 299;nvvm.wmma.m32n8k16.mma.row.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m32n8k16.mma.row.col.s8 - 919 299;nvvm.wmma.m32n8k16.mma.row.col.s8.satfinite - 919 299;\
nvvm.wmma.m32n8k16.mma.row.col.u8 - 919 299;nvvm.wmma.m32n8k16.mma.row.col.u8.satfinite - 919 299;\
nvvm.wmma.m32n8k16.mma.row.row.bf16 - 918 299;nvvm.wmma.m32n8k16.mma.row.row.f16.f16 - 906 299;\
nvvm.wmma.m32n8k16.mma.row.row.f16.f16.satfinite - 906 299;nvvm.wmma.m32n8k16.mma.row.row.f16.f32 - 907 299;\
nvvm.wmma.m32n8k16.mma.row.row.f16.f32.satfinite - 907 299;nvvm.wmma.m32n8k16.mma.row.row.f32.f16 - 908 299;\
nvvm.wmma.m32n8k16.mma.row.row.f32.f16.satfinite - 908 299;nvvm.wmma.m32n8k16.mma.row.row.f32.f32 - 909 299;\
nvvm.wmma.m32n8k16.mma.row.row.f32.f32.satfinite - 909 299;nvvm.wmma.m32n8k16.mma.row.row.s8 - 919 299;\
nvvm.wmma.m32n8k16.mma.row.row.s8.satfinite - 919 299;nvvm.wmma.m32n8k16.mma.row.row.u8 - 919 299;\
nvvm.wmma.m32n8k16.mma.row.row.u8.satfinite - 919 299;nvvm.wmma.m32n8k16.store.d.col.f16 - 911 377;\
nvvm.wmma.m32n8k16.store.d.col.f32 - 912 377;nvvm.wmma.m32n8k16.store.d.col.s32 - 913 377;\
nvvm.wmma.m32n8k16.store.d.col.stride.f16 - 914 377;nvvm.wmma.m32n8k16.store.d.col.stride.f32 - 915 377;\
nvvm.wmma.m32n8k16.store.d.col.stride.s32 - 916 377;nvvm.wmma.m32n8k16.store.d.row.f16 - 911 377;\
nvvm.wmma.m32n8k16.store.d.row.f32 - 912 377;nvvm.wmma.m32n8k16.store.d.row.s32 - 913 377;\
nvvm.wmma.m32n8k16.store.d.row.stride.f16 - 914 377;nvvm.wmma.m32n8k16.store.d.row.stride.f32 - 915 377;\
nvvm.wmma.m32n8k16.store.d.row.stride.s32 - 916 377;nvvm.wmma.m8n32k16.load.a.col.bf16 - 651 376;\
nvvm.wmma.m8n32k16.load.a.col.f16 - 895 376;nvvm.wmma.m8n32k16.load.a.col.s8 - 493 376;\
nvvm.wmma.m8n32k16.load.a.col.stride.bf16 - 898 376;nvvm.wmma.m8n32k16.load.a.col.stride.f16 - 897 376;\
nvvm.wmma.m8n32k16.load.a.col.stride.s8 - 917 376;nvvm.wmma.m8n32k16.load.a.col.stride.u8 - 917 376;\
nvvm.wmma.m8n32k16.load.a.col.u8 - 493 376;nvvm.wmma.m8n32k16.load.a.row.bf16 - 651 376;\
nvvm.wmma.m8n32k16.load.a.row.f16 - 895 376;nvvm.wmma.m8n32k16.load.a.row.s8 - 493 376;\
nvvm.wmma.m8n32k16.load.a.row.stride.bf16 - 898 376;nvvm.wmma.m8n32k16.load.a.row.stride.f16 - 897 376;\
nvvm.wmma.m8n32k16.load.a.row.stride.s8 - 917 376;nvvm.wmma.m8n32k16.load.a.row.stride.u8 - 917 376;\
nvvm.wmma.m8n32k16.load.a.row.u8 - 493 376;nvvm.wmma.m8n32k16.load.b.col.bf16 - 901 376;\
nvvm.wmma.m8n32k16.load.b.col.f16 - 895 376;nvvm.wmma.m8n32k16.load.b.col.s8 - 652 376;\
nvvm.wmma.m8n32k16.load.b.col.stride.bf16 - 904 376;nvvm.wmma.m8n32k16.load.b.col.stride.f16 - 897 376;\
nvvm.wmma.m8n32k16.load.b.col.stride.s8 - 896 376;nvvm.wmma.m8n32k16.load.b.col.stride.u8 - 896 376;\
nvvm.wmma.m8n32k16.load.b.col.u8 - 652 376;nvvm.wmma.m8n32k16.load.b.row.bf16 - 901 376;\
nvvm.wmma.m8n32k16.load.b.row.f16 - 895 376;nvvm.wmma.m8n32k16.load.b.row.s8 - 652 376;\
nvvm.wmma.m8n32k16.load.b.row.stride.bf16 - 904 376;nvvm.wmma.m8n32k16.load.b.row.stride.f16 - 897 376;\
nvvm.wmma.m8n32k16.load.b.row.stride.s8 - 896 376;nvvm.wmma.m8n32k16.load.b.row.stride.u8 - 896 376;\
nvvm.wmma.m8n32k16.load.b.row.u8 - 652 376;nvvm.wmma.m8n32k16.load.c.col.f16 - 899 376;\
nvvm.wmma.m8n32k16.load.c.col.f32 - 900 376;nvvm.wmma.m8n32k16.load.c.col.s32 - 901 376;\
nvvm.wmma.m8n32k16.load.c.col.stride.f16 - 902 376;nvvm.wmma.m8n32k16.load.c.col.stride.f32 - 903 376;\
nvvm.wmma.m8n32k16.load.c.col.stride.s32 - 904 376;nvvm.wmma.m8n32k16.load.c.row.f16 - 899 376;\
nvvm.wmma.m8n32k16.load.c.row.f32 - 900 376;nvvm.wmma.m8n32k16.load.c.row.s32 - 901 376;\
nvvm.wmma.m8n32k16.load.c.row.stride.f16 - 902 376;nvvm.wmma.m8n32k16.load.c.row.stride.f32 - 903 376;\
nvvm.wmma.m8n32k16.load.c.row.stride.s32 - 904 376;nvvm.wmma.m8n32k16.mma.col.col.bf16 - 918 299;\
nvvm.wmma.m8n32k16.mma.col.col.f16.f16 - 906 299;nvvm.wmma.m8n32k16.mma.col.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m8n32k16.mma.col.col.f16.f32 - 907 299;nvvm.wmma.m8n32k16.mma.col.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m8n32k16.mma.col.col.f32.f16 - 908 299;nvvm.wmma.m8n32k16.mma.col.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m8n32k16.mma.col.col.f32.f32 - 909 299;nvvm.wmma.m8n32k16.mma.col.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m8n32k16.mma.col.col.s8 - 919 299;nvvm.wmma.m8n32k16.mma.col.col.s8.satfinite - 919 299;\
nvvm.wmma.m8n32k16.mma.col.col.u8 - 919 299;nvvm.wmma.m8n32k16.mma.col.col.u8.satfinite - 919 299;\
nvvm.wmma.m8n32k16.mma.col.row.bf16 - 918 299;nvvm.wmma.m8n32k16.mma.col.row.f16.f16 - 906 299;\
nvvm.wmma.m8n32k16.mma.col.row.f16.f16.satfinite - 906 299;nvvm.wmma.m8n32k16.mma.col.row.f16.f32 - 907 299;\
nvvm.wmma.m8n32k16.mma.col.row.f16.f32.satfinite - 907 299;nvvm.wmma.m8n32k16.mma.col.row.f32.f16 - 908 299;\
nvvm.wmma.m8n32k16.mma.col.row.f32.f16.satfinite - 908 299;nvvm.wmma.m8n32k16.mma.col.row.f32.f32 - 909 299;\
nvvm.wmma.m8n32k16.mma.col.row.f32.f32.satfinite - 909 299;nvvm.wmma.m8n32k16.mma.col.row.s8 - 919 299;\
nvvm.wmma.m8n32k16.mma.col.row.s8.satfinite - 919 299;nvvm.wmma.m8n32k16.mma.col.row.u8 - 919 299;\
nvvm.wmma.m8n32k16.mma.col.row.u8.satfinite - 919 299;nvvm.wmma.m8n32k16.mma.row.col.bf16 - 918 299;\
nvvm.wmma.m8n32k16.mma.row.col.f16.f16 - 906 299;nvvm.wmma.m8n32k16.mma.row.col.f16.f16.satfinite - 906 299;\
nvvm.wmma.m8n32k16.mma.row.col.f16.f32 - 907 299;nvvm.wmma.m8n32k16.mma.row.col.f16.f32.satfinite - 907 299;\
nvvm.wmma.m8n32k16.mma.row.col.f32.f16 - 908 299;nvvm.wmma.m8n32k16.mma.row.col.f32.f16.satfinite - 908 299;\
nvvm.wmma.m8n32k16.mma.row.col.f32.f32 - 909 299;nvvm.wmma.m8n32k16.mma.row.col.f32.f32.satfinite - 909 299;\
nvvm.wmma.m8n32k16.mma.row.col.s8 - 919 299;nvvm.wmma.m8n32k16.mma.row.col.s8.satfinite - 919 299;\
nvvm.wmma.m8n32k16.mma.row.col.u8 - 919 299;nvvm.wmma.m8n32k16.mma.row.col.u8.satfinite - 919 299;\
nvvm.wmma.m8n32k16.mma.row.row.bf16 - 918 299;nvvm.wmma.m8n32k16.mma.row.row.f16.f16 - 906 299;\
nvvm.wmma.m8n32k16.mma.row.row.f16.f16.satfinite - 906 299;nvvm.wmma.m8n32k16.mma.row.row.f16.f32 - 907 299;\
nvvm.wmma.m8n32k16.mma.row.row.f16.f32.satfinite - 907 299;nvvm.wmma.m8n32k16.mma.row.row.f32.f16 - 908 299;\
nvvm.wmma.m8n32k16.mma.row.row.f32.f16.satfinite - 908 299;nvvm.wmma.m8n32k16.mma.row.row.f32.f32 - 909 299;\
nvvm.wmma.m8n32k16.mma.row.row.f32.f32.satfinite - 909 299;nvvm.wmma.m8n32k16.mma.row.row.s8 - 919 299;\
nvvm.wmma.m8n32k16.mma.row.row.s8.satfinite - 919 299;nvvm.wmma.m8n32k16.mma.row.row.u8 - 919 299;\
nvvm.wmma.m8n32k16.mma.row.row.u8.satfinite - 919 299;nvvm.wmma.m8n32k16.store.d.col.f16 - 911 377;\
nvvm.wmma.m8n32k16.store.d.col.f32 - 912 377;nvvm.wmma.m8n32k16.store.d.col.s32 - 913 377;\
nvvm.wmma.m8n32k16.store.d.col.stride.f16 - 914 377;nvvm.wmma.m8n32k16.store.d.col.stride.f32 - 915 377;\
nvvm.wmma.m8n32k16.store.d.col.stride.s32 - 916 377;nvvm.wmma.m8n32k16.store.d.row.f16 - 911 377;\
nvvm.wmma.m8n32k16.store.d.row.f32 - 912 377;nvvm.wmma.m8n32k16.store.d.row.s32 - 913 377;\
nvvm.wmma.m8n32k16.store.d.row.stride.f16 - 914 377;nvvm.wmma.m8n32k16.store.d.row.stride.f32 - 915 377;\
nvvm.wmma.m8n32k16.store.d.row.stride.s32 - 916 377;nvvm.wmma.m8n8k128.load.a.row.b1 - 493 376;\
nvvm.wmma.m8n8k128.load.a.row.stride.b1 - 917 376;nvvm.wmma.m8n8k128.load.b.col.b1 - 493 376;\
nvvm.wmma.m8n8k128.load.b.col.stride.b1 - 917 376;nvvm.wmma.m8n8k128.load.c.col.s32 - 651 376;\
nvvm.wmma.m8n8k128.load.c.col.stride.s32 - 898 376;nvvm.wmma.m8n8k128.load.c.row.s32 - 651 376;\
nvvm.wmma.m8n8k128.load.c.row.stride.s32 - 898 376;nvvm.wmma.m8n8k128.mma.and.popc.row.col.b1 - 677 299;\
nvvm.wmma.m8n8k128.mma.xor.popc.row.col.b1 - 677 299;nvvm.wmma.m8n8k128.store.d.col.s32 - 723 377;\
nvvm.wmma.m8n8k128.store.d.col.stride.s32 - 920 377;nvvm.wmma.m8n8k128.store.d.row.s32 - 723 377;\
nvvm.wmma.m8n8k128.store.d.row.stride.s32 - 920 377;nvvm.wmma.m8n8k32.load.a.row.s4 - 493 376;\
nvvm.wmma.m8n8k32.load.a.row.stride.s4 - 917 376;nvvm.wmma.m8n8k32.load.a.row.stride.u4 - 917 376;\
nvvm.wmma.m8n8k32.load.a.row.u4 - 493 376;nvvm.wmma.m8n8k32.load.b.col.s4 - 493 376;\
nvvm.wmma.m8n8k32.load.b.col.stride.s4 - 917 376;nvvm.wmma.m8n8k32.load.b.col.stride.u4 - 917 376;\
nvvm.wmma.m8n8k32.load.b.col.u4 - 493 376;nvvm.wmma.m8n8k32.load.c.col.s32 - 651 376;\
nvvm.wmma.m8n8k32.load.c.col.stride.s32 - 898 376;nvvm.wmma.m8n8k32.load.c.row.s32 - 651 376;\
nvvm.wmma.m8n8k32.load.c.row.stride.s32 - 898 376;nvvm.wmma.m8n8k32.mma.row.col.s4 - 677 299;\
nvvm.wmma.m8n8k32.mma.row.col.s4.satfinite - 677 299;nvvm.wmma.m8n8k32.mma.row.col.u4 - 677 299;\
nvvm.wmma.m8n8k32.mma.row.col.u4.satfinite - 677 299;nvvm.wmma.m8n8k32.store.d.col.s32 - 723 377;\
nvvm.wmma.m8n8k32.store.d.col.stride.s32 - 920 377;nvvm.wmma.m8n8k32.store.d.row.s32 - 723 377;\
nvvm.wmma.m8n8k32.store.d.row.stride.s32 - 920 377;nvvm.wmma.m8n8k4.load.a.col.f64 - 921 376;\
nvvm.wmma.m8n8k4.load.a.col.stride.f64 - 922 376;nvvm.wmma.m8n8k4.load.a.row.f64 - 921 376;\
nvvm.wmma.m8n8k4.load.a.row.stride.f64 - 922 376;nvvm.wmma.m8n8k4.load.b.col.f64 - 921 376;\
nvvm.wmma.m8n8k4.load.b.col.stride.f64 - 922 376;nvvm.wmma.m8n8k4.load.b.row.f64 - 921 376;\
nvvm.wmma.m8n8k4.load.b.row.stride.f64 - 922 376;nvvm.wmma.m8n8k4.load.c.col.f64 - 923 376;\
nvvm.wmma.m8n8k4.load.c.col.stride.f64 - 924 376;nvvm.wmma.m8n8k4.load.c.row.f64 - 923 376;\
nvvm.wmma.m8n8k4.load.c.row.stride.f64 - 924 376;nvvm.wmma.m8n8k4.mma.col.col.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.col.col.rm.f64 - 693 299;nvvm.wmma.m8n8k4.mma.col.col.rn.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.col.col.rp.f64 - 693 299;nvvm.wmma.m8n8k4.mma.col.col.rz.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.col.row.f64 - 693 299;nvvm.wmma.m8n8k4.mma.col.row.rm.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.col.row.rn.f64 - 693 299;nvvm.wmma.m8n8k4.mma.col.row.rp.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.col.row.rz.f64 - 693 299;nvvm.wmma.m8n8k4.mma.row.col.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.row.col.rm.f64 - 693 299;nvvm.wmma.m8n8k4.mma.row.col.rn.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.row.col.rp.f64 - 693 299;nvvm.wmma.m8n8k4.mma.row.col.rz.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.row.row.f64 - 693 299;nvvm.wmma.m8n8k4.mma.row.row.rm.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.row.row.rn.f64 - 693 299;nvvm.wmma.m8n8k4.mma.row.row.rp.f64 - 693 299;\
nvvm.wmma.m8n8k4.mma.row.row.rz.f64 - 693 299;nvvm.wmma.m8n8k4.store.d.col.f64 - 925 377;\
nvvm.wmma.m8n8k4.store.d.col.stride.f64 - 926 377;nvvm.wmma.m8n8k4.store.d.row.f64 - 925 377;\
nvvm.wmma.m8n8k4.store.d.row.stride.f64 - 926 377;nvvm.zext.clamp - 112 1;nvvm.zext.wrap - 112 1;\
objc.arc.annotation.bottomup.bbend - 458 202;objc.arc.annotation.bottomup.bbstart - 458 202;\
objc.arc.annotation.topdown.bbend - 458 202;objc.arc.annotation.topdown.bbstart - 458 202;objc.autorelease - 3 378;\
objc.autoreleasePoolPop - 467 202;objc.autoreleasePoolPush - 468 202;objc.autoreleaseReturnValue - 3 378;\
objc.claimAutoreleasedReturnValue - 3 202;objc.clang.arc.noop.use - 528 197;objc.clang.arc.use - 528 202;\
objc.copyWeak - 458 202;objc.destroyWeak - 467 202;objc.initWeak - 466 202;objc.loadWeak - 3 202;\
objc.loadWeakRetained - 3 202;objc.moveWeak - 458 202;objc.release - 467 202;objc.retain - 3 378;\
objc.retain.autorelease - 3 378;objc.retainAutorelease - 3 378;objc.retainAutoreleaseReturnValue - 3 378;\
objc.retainAutoreleasedReturnValue - 3 202;objc.retainBlock - 3 202;objc.retainedObject - 3 202;\
objc.storeStrong - 458 202;objc.storeWeak - 466 202;objc.sync.enter - 492 202;objc.sync.exit - 492 202;\
objc.unretainedObject - 3 202;objc.unretainedPointer - 3 202;objc.unsafeClaimAutoreleasedReturnValue - 3 202;\
objectsize - 927 114;pcmarker - 117 10;pow - 454 8;powi - 546 8;prefetch - 920 379;\
preserve.array.access.index - 928 216;preserve.static.offset - 3 380;preserve.struct.access.index - 928 216;\
preserve.union.access.index - 655 20;protected.field.ptr - 929 148;pseudoprobe - 930 197;ptr.annotation - 931 197;\
ptrauth.auth - 347 381;ptrauth.blend - 705 2;ptrauth.resign - 932 382;ptrauth.sign - 347 20;\
ptrauth.sign.generic - 705 2;ptrauth.strip - 735 20;ptrmask - 933 8;public.type.test - 934 1;r600.cube - 935 1;\
r600.ddx - 936 2;r600.ddy - 936 2;r600.dot4 - 937 1;r600.group.barrier - 14 383;r600.implicitarg.ptr - 938 12;\
r600.kill - 939 10;r600.rat.store.typed - 940 10;r600.read.global.size.x - 17 12;r600.read.global.size.y - 17 12;\
r600.read.global.size.z - 17 12;r600.read.local.size.x - 17 12;r600.read.local.size.y - 17 12;\
r600.read.local.size.z - 17 12;r600.read.ngroups.x - 17 12;r600.read.ngroups.y - 17 12;r600.read.ngroups.z - 17 12;\
r600.read.tgid.x - 17 12;r600.read.tgid.y - 17 12;r600.read.tgid.z - 17 12;r600.read.tidig.x d 17 195;\
r600.read.tidig.y d 17 195;r600.read.tidig.z d 17 195;r600.recipsqrt.clamped - 1 1;r600.recipsqrt.ieee - 1 1;\
r600.store.stream.output - 941 10;r600.store.swizzle - 942 40;r600.tex - 936 2;r600.texc - 936 2;r600.txb - 936 2;\
r600.txbc - 936 2;r600.txf - 943 2;r600.txl - 936 2;r600.txlc - 936 2;r600.txq - 943 2;read_register - 4 58;\
read_volatile_register - 4 202;readcyclecounter - 102 10;readsteadycounter - 102 10;reloc.none - 459 10;\
reset.fpenv - 14 197;reset.fpmode - 14 197;returnaddress - 487 226;rint - 1 8;round - 1 8;roundeven - 1 8;\
sadd.sat - 394 8;sadd.with.overflow - 944 8;scmp - 945 384;sdiv.fix - 946 148;sdiv.fix.sat - 946 148;\
seh.scope.begin - 14 204;seh.scope.end - 14 204;seh.try.begin - 14 385;seh.try.end - 14 385;set.fpenv - 121 197;\
set.fpmode - 121 197;set.loop.iterations - 121 236;set.rounding - 117 197;sideeffect - 14 197;sin - 1 8;sincos - 565 1;\
sincospi - 565 1;sinh - 1 1;smax - 394 8;smin - 394 8;smul.fix - 946 222;smul.fix.sat - 946 222;\
smul.with.overflow - 944 8;sponentry - 2 2;spv.all - 543 2;spv.alloca - 947 283;spv.alloca.array - 948 198;\
spv.any - 543 2;spv.assign.aliasing.decoration - 949 198;spv.assign.decoration - 950 202;\
spv.assign.fpmaxerror.decoration - 950 202;spv.assign.name - 950 202;spv.assign.ptr.type - 951 229;\
spv.assign.type - 950 202;spv.assume - 309 202;spv.bitcast - 952 202;spv.cmpxchg - 953 202;\
spv.const.composite - 484 202;spv.cross - 454 2;spv.ddx - 1 2;spv.ddx.coarse - 1 2;spv.ddx.fine - 1 2;spv.ddy - 1 2;\
spv.ddy.coarse - 1 2;spv.ddy.fine - 1 2;spv.degrees - 954 2;spv.discard - 14 10;spv.distance - 955 2;\
spv.dot4add.i8packed - 10 2;spv.dot4add.u8packed - 10 2;spv.expect - 394 202;spv.extractelt - 956 202;\
spv.extractv - 957 202;spv.faceforward - 958 2;spv.fdot - 959 2;spv.firstbitlow - 960 2;spv.firstbitshigh - 960 2;\
spv.firstbituhigh - 960 2;spv.flattened.thread.id.in.group - 17 386;spv.frac - 954 2;spv.fwidth - 1 2;\
spv.generic.cast.to.ptr.explicit - 961 4;spv.gep - 962 283;spv.global.offset - 388 386;spv.global.size - 388 386;\
spv.group.id - 388 386;spv.group.memory.barrier.with.group.sync - 14 307;spv.init.global - 963 202;\
spv.inline.asm - 964 202;spv.insertelt - 965 202;spv.insertv - 966 202;spv.isinf - 967 2;spv.isnan - 967 2;\
spv.length - 968 2;spv.lerp - 958 2;spv.lifetime.end - 969 387;spv.lifetime.start - 969 387;spv.load - 970 230;\
spv.loop.merge - 528 202;spv.nclamp - 104 2;spv.normalize - 954 2;spv.num.subgroups - 17 388;\
spv.num.workgroups - 388 386;spv.ptrcast - 971 229;spv.pushconstant.getpointer - 972 2;spv.radians - 954 2;\
spv.reflect - 973 2;spv.refract - 974 2;spv.resource.counterhandlefrombinding - 975 2;\
spv.resource.counterhandlefromimplicitbinding - 975 2;spv.resource.getdimensions.x - 976 58;\
spv.resource.getpointer - 977 2;spv.resource.handlefrombinding - 978 2;spv.resource.handlefromimplicitbinding - 978 2;\
spv.resource.load.typedbuffer - 979 10;spv.resource.nonuniformindex - 357 2;spv.resource.store.typedbuffer - 980 10;\
spv.resource.updatecounter - 981 389;spv.rsqrt - 954 2;spv.saturate - 1 2;spv.sclamp - 531 2;spv.sdot - 982 2;\
spv.selection.merge - 983 198;spv.sign - 984 2;spv.smoothstep - 958 2;spv.step - 985 2;spv.store - 986 390;\
spv.subgroup.id - 17 388;spv.subgroup.local.invocation.id - 17 388;spv.subgroup.max.size - 17 388;\
spv.subgroup.size - 17 388;spv.switch - 987 202;spv.thread.id - 388 386;spv.thread.id.in.group - 388 386;\
spv.track.constant - 988 202;spv.uclamp - 531 2;spv.udot - 982 2;spv.undef - 17 202;spv.unpackhalf2x16 - 989 2;\
spv.unreachable - 14 202;spv.unref.global - 990 202;spv.value.md - 459 202;spv.wave.active.countbits - 894 147;\
spv.wave.all - 451 147;spv.wave.any - 451 147;spv.wave.ballot - 991 147;spv.wave.get.lane.count - 17 307;\
spv.wave.is.first.lane - 6 307;spv.wave.readlane - 346 147;spv.wave.reduce.max - 355 147;spv.wave.reduce.min - 355 147;\
spv.wave.reduce.sum - 355 147;spv.wave.reduce.umax - 355 147;spv.wave.reduce.umin - 355 147;\
spv.workgroup.size - 388 386;sqrt - 1 8;ssa.copy - 355 391;sshl.sat - 394 1;ssub.sat - 394 8;ssub.with.overflow - 944 8;\
stackaddress - 2 10;stackguard - 468 10;stackprotector - 458 10;stackrestore - 547 10;stacksave - 2 10;\
start.loop.iterations - 395 236;stepvector - 992 2;strip.invariant.group - 545 1;swift.async.context.addr - 468 202;\
tan - 1 1;tanh - 1 1;test.set.loop.iterations - 307 236;test.start.loop.iterations - 993 236;thread.pointer - 2 2;\
threadlocal.address - 545 392;trap - 14 393;trunc - 1 8;type.checked.load - 994 2;type.checked.load.relative - 994 2;\
type.test - 934 1;uadd.sat - 394 8;uadd.with.overflow - 944 8;ubsantrap - 995 394;ucmp - 945 384;udiv.fix - 946 148;\
udiv.fix.sat - 946 148;umax - 394 8;umin - 394 8;umul.fix - 946 222;umul.fix.sat - 946 222;umul.with.overflow - 944 8;\
ushl.sat - 394 1;usub.sat - 394 8;usub.with.overflow - 944 8;va_copy - 996 10;va_end - 547 10;va_start - 547 10;\
var.annotation - 997 197;vector.deinterleave2 - 998 1;vector.deinterleave3 - 999 1;vector.deinterleave4 - 1000 1;\
vector.deinterleave5 - 1001 1;vector.deinterleave6 - 1002 1;vector.deinterleave7 - 1003 1;vector.deinterleave8 - 1004 1;\
vector.extract - 1005 0;vector.insert - 1006 222;vector.interleave2 - 1007 1;vector.interleave3 - 1008 1;\
vector.interleave4 - 1009 1;vector.interleave5 - 1010 1;vector.interleave6 - 1011 1;vector.interleave7 - 1012 1;\
vector.interleave8 - 1013 1;vector.partial.reduce.add - 1014 1;vector.partial.reduce.fadd - 1015 2;\
vector.reduce.add - 1016 1;vector.reduce.and - 1016 1;vector.reduce.fadd - 1017 1;vector.reduce.fmax - 1016 1;\
vector.reduce.fmaximum - 1016 1;vector.reduce.fmin - 1016 1;vector.reduce.fminimum - 1016 1;vector.reduce.fmul - 1017 1;\
vector.reduce.mul - 1016 1;vector.reduce.or - 1016 1;vector.reduce.smax - 1016 1;vector.reduce.smin - 1016 1;\
vector.reduce.umax - 1016 1;vector.reduce.umin - 1016 1;vector.reduce.xor - 1016 1;vector.reverse - 1018 1;\
vector.splice.left - 1019 222;vector.splice.right - 1019 222;vp.abs - 1020 1;vp.add - 1021 1;vp.and - 1021 1;\
vp.ashr - 1021 1;vp.bitreverse - 524 1;vp.bswap - 524 1;vp.ceil - 524 1;vp.copysign - 1021 1;vp.ctlz - 1020 0;\
vp.ctpop - 524 1;vp.cttz - 1020 0;vp.cttz.elts - 1022 0;vp.fabs - 524 1;vp.fadd - 1021 1;vp.fcmp - 1023 1;\
vp.fdiv - 1021 1;vp.floor - 524 1;vp.fma - 1024 1;vp.fmul - 1021 1;vp.fmuladd - 1024 1;vp.fneg - 524 1;\
vp.fpext - 1025 1;vp.fptosi - 1025 1;vp.fptoui - 1025 1;vp.fptrunc - 1025 1;vp.frem - 1021 1;vp.fshl - 1024 1;\
vp.fshr - 1024 1;vp.fsub - 1021 1;vp.gather - 1026 58;vp.icmp - 1023 1;vp.inttoptr - 1025 1;vp.is.fpclass - 1027 0;\
vp.llrint - 1025 1;vp.load - 1028 223;vp.load.ff - 1029 223;vp.lrint - 1025 1;vp.lshr - 1021 1;vp.maximum - 1021 1;\
vp.maxnum - 1021 1;vp.merge - 1030 1;vp.minimum - 1021 1;vp.minnum - 1021 1;vp.mul - 1021 1;vp.nearbyint - 524 1;\
vp.or - 1021 1;vp.ptrtoint - 1025 1;vp.reduce.add - 1031 1;vp.reduce.and - 1031 1;vp.reduce.fadd - 1031 1;\
vp.reduce.fmax - 1031 1;vp.reduce.fmaximum - 1031 1;vp.reduce.fmin - 1031 1;vp.reduce.fminimum - 1031 1;\
vp.reduce.fmul - 1031 1;vp.reduce.mul - 1031 1;vp.reduce.or - 1031 1;vp.reduce.smax - 1031 1;vp.reduce.smin - 1031 1;\
vp.reduce.umax - 1031 1;vp.reduce.umin - 1031 1;vp.reduce.xor - 1031 1;vp.rint - 524 1;vp.round - 524 1;\
vp.roundeven - 524 1;vp.roundtozero - 524 1;vp.sadd.sat - 1021 1;vp.scatter - 1032 10;vp.sdiv - 1021 2;\
vp.select - 1030 1;vp.sext - 1025 1;vp.shl - 1021 1;vp.sitofp - 1025 1;vp.smax - 1021 1;vp.smin - 1021 1;\
vp.sqrt - 524 1;vp.srem - 1021 2;vp.ssub.sat - 1021 1;vp.store - 1033 224;vp.sub - 1021 1;vp.trunc - 1025 1;\
vp.uadd.sat - 1021 1;vp.udiv - 1021 2;vp.uitofp - 1025 1;vp.umax - 1021 1;vp.umin - 1021 1;vp.urem - 1021 2;\
vp.usub.sat - 1021 1;vp.xor - 1021 1;vp.zext - 1025 1;vscale - 462 1;write_register - 1034 288;\
xray.customevent - 567 395;xray.typedevent - 1035 396;";
static SIGNATURES: &[&str] = &[
"I0=0i1","F0=0","P0","p0p0","I0M","i1M","i1","i1i8","i32i32i32i32i1","P0P1","i32i32i32i32","i16i32i32i32","I0i1",
"I0=0=0=0i32","V","A0P1.","i1F0i32","i32","Vp1p3i32i32i32","A0p1i32i32","v2i32P0i32M","i32P0i32M","v4i32P0i32M",
"VP0v2i32i32M","VP0i32i32M","VP0v4i32i32M","VP0I1A2A3i32.","ffff","hi32i32","fi32i32","fi32","i16v2h","i32ffi32i1",
"v2hi16","v2fi32i1","v2i16i32i32","i32fi32i32","v2i16ff","v2hff","v16bv3i32i32i32","v16hv3i32i32i32","v16fv3i32i32i32",
"v8bv2i32i32i32","v8bi32i32i32","v8hv2i32i32i32","v8hi32i32i32","v8fv2i32i32i32","v8fi32i32i32","v6i32v16fv16ff",
"v2hv2hi32fi32i1","fi32fi32","v2bi32fi1","v2bi32fi32","v2i16v2i16v2bfi1","v2i16v2i16v2hfi1","v2i16v2i16fffi1",
"v2hi32fi1","v2hi32fi32","v2fi32fi1","v2fi32fi32","i32i32v2bfi32","i32i32v2hfi32","i32i32fffi32","v3i32v16bf",
"v3i32v16hf","v3i32v16ff","v32bv6i32f","v6i32v32bf","v6i32v32hf","v32hv6i32f","v32fv6i32f","v2i32v8bf","v2i32v8hf",
"v2i32v8ff","i32v8bf","i32v8hf","i32v8ff","i32i32bi32fi32","i32i32hi32fi32","i32i32fi32fi32","i32i32v2bi32fi32",
"i32i32v2hi32fi32","i32i32v2fi32fi32","v3i32v16bi32f","v3i32v16hi32f","v3i32v16fi32f","v6i32v32bi32f","v6i32v32hi32f",
"v6i32v32fi32f","v2i32v8bi32f","v2i32v8hi32f","v2i32v8fi32f","i32v8bi32f","i32v8hi32f","i32v8fi32f","v2bv2bfi32i1",
"i32hi32i32i32","i32fi32i32i32","v2hv2hfi32i1","v2bffi32","v2hffi32","A0","i64","p4","F0=0=0=0","F0=0=0=0i1",
"s2F0i1=0=0i1","fi32i32f","I0i32i32","i32P0i1","Vp3","i64p3i64","i32i32i32","s2i32i32i32i32v4i32i32",
"s2i32i32i32i32v8i32i32","s2i64i32i32i32v8i32i32","Vi32i32","Vi32","A0p3","i32p2i32i32i32i1i32i1i1","s2i1I0I1","VI0",
"Vi32i32A0=0=0=0i1i1","Vi32i32W0=0i1i1","Vi32i32A0=0=0=0i1i32","I0F1=1i32","fff","fv2hv2hfi1","bv2bv2bb","hv2hv2hh",
"fv2bv2bfi1","F0P1F2","A0p0i32","Vp0i32","I0F1","i64p1i64","Vp1p3i32i32","A0p1i32","A0p1","Vp1i32","I0I1=1i32",
"s2i1I0i1","I0i1=0","I0=0I1A2i32i32","I0=0I1=1A2i32i32","I0=0I1=1=1A2i32i32","I0=0I1=1=1=1A2i32i32","F0=0I1A2i32i32",
"F0=0I1=1A2i32i32","F0=0I1=1=1A2i32i32","F0=0I1=1=1=1A2i32i32","I0=0=0I1A2i32i32","I0=0=0I1=1A2i32i32",
"I0=0=0I1=1=1A2i32i32","I0=0=0I1=1=1=1A2i32i32","A0=0I1A2i32i32","A0=0I1=1A2i32i32","A0=0I1=1=1A2i32i32",
"A0=0I1=1=1=1A2i32i32","s3v10i32v3fv3fi64fi8v3fv3fv2i32v4i32","v4i32I0fv3fW1=1v4i32",
"s3v10i32v3fv3fi64fi8v3fv3fi32v4i32","A0i32F1=1A2A3i1i32i32","A0i32F1=1=1A2A3i1i32i32","A0i32F1F2=2A3A4i1i32i32",
"A0i32F1F2=2=2A3A4i1i32i32","A0i32F1F2=2=2=2A3A4i1i32i32","A0i32i32F1F2=2=2A3A4i1i32i32",
"A0i32i32F1F2=2=2=2A3A4i1i32i32","A0i32i32F1F2=2A3A4i1i32i32","A0i32fF1=1A2A3i1i32i32","A0i32fF1=1=1A2A3i1i32i32",
"A0i32F1fF2=2A3A4i1i32i32","A0i32F1fF2=2=2A3A4i1i32i32","A0i32F1fF2=2=2=2A3A4i1i32i32","A0i32i32F1fF2=2=2A3A4i1i32i32",
"A0i32i32F1fF2=2=2=2A3A4i1i32i32","A0i32i32F1fF2=2A3A4i1i32i32","A0i32fF1=1=1=1A2A3i1i32i32",
"A0i32i32fF1=1=1A2A3i1i32i32","A0i32i32fF1=1=1=1A2A3i1i32i32","A0i32i32fF1=1A2A3i1i32i32","A0i32F1=1=1=1A2A3i1i32i32",
"A0i32i32F1=1=1A2A3i1i32i32","A0i32i32F1=1=1=1A2A3i1i32i32","A0i32i32F1=1A2A3i1i32i32","A0i32F1A2A3i1i32i32",
"F0i32I1A2i32i32","A0i32I1A2i32i32","A0i32I1=1A2i32i32","A0i32I1=1=1A2i32i32","A0i32I1=1=1=1A2i32i32",
"Vi32F0A1A2i1i32i32","Vi32F0=0A1A2i1i32i32","Vi32F0=0=0A1A2i1i32i32","A0i32F1F2A3A4i1i32i32","Vi32F0F1A2A3i1i32i32",
"Vi32F0F1=1A2A3i1i32i32","Vi32F0F1=1=1A2A3i1i32i32","Vi32F0F1=1=1=1A2A3i1i32i32","Vi32i32F0F1=1A2A3i1i32i32",
"Vi32i32F0F1=1=1A2A3i1i32i32","Vi32i32F0F1=1=1=1A2A3i1i32i32","A0i32i32F1F2A3A4i1i32i32","Vi32i32F0F1A2A3i1i32i32",
"A0i32fF1A2A3i1i32i32","Vi32fF0A1A2i1i32i32","Vi32fF0=0A1A2i1i32i32","Vi32fF0=0=0A1A2i1i32i32","A0i32F1fF2A3A4i1i32i32",
"Vi32F0fF1A2A3i1i32i32","Vi32F0fF1=1A2A3i1i32i32","Vi32F0fF1=1=1A2A3i1i32i32","Vi32F0fF1=1=1=1A2A3i1i32i32",
"Vi32i32F0fF1=1A2A3i1i32i32","Vi32i32F0fF1=1=1A2A3i1i32i32","Vi32i32F0fF1=1=1=1A2A3i1i32i32",
"A0i32i32F1fF2A3A4i1i32i32","Vi32i32F0fF1A2A3i1i32i32","A0i32fF1=1F2A3A4i1i32i32","Vi32fF0=0F1A2A3i1i32i32",
"A0i32fF1=1F2=2A3A4i1i32i32","Vi32fF0=0F1=1A2A3i1i32i32","A0i32fF1=1=1=1F2=2A3A4i1i32i32",
"Vi32fF0=0=0=0F1=1A2A3i1i32i32","A0i32fF1=1=1=1F2=2=2A3A4i1i32i32","Vi32fF0=0=0=0F1=1=1A2A3i1i32i32",
"A0i32fF1=1=1=1=1=1F2=2=2A3A4i1i32i32","Vi32fF0=0=0=0=0=0F1=1=1A2A3i1i32i32","A0i32fF1=1F2=2=2A3A4i1i32i32",
"Vi32fF0=0F1=1=1A2A3i1i32i32","A0i32fF1=1=1=1F2=2=2=2A3A4i1i32i32","Vi32fF0=0=0=0F1=1=1=1A2A3i1i32i32",
"A0i32fF1=1=1=1=1=1F2=2=2=2A3A4i1i32i32","Vi32fF0=0=0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32i32fF1=1F2=2A3A4i1i32i32",
"Vi32i32fF0=0F1=1A2A3i1i32i32","A0i32i32fF1=1F2=2=2A3A4i1i32i32","Vi32i32fF0=0F1=1=1A2A3i1i32i32",
"A0i32i32fF1=1=1=1F2=2=2A3A4i1i32i32","Vi32i32fF0=0=0=0F1=1=1A2A3i1i32i32","A0i32i32fF1=1=1=1F2=2=2=2A3A4i1i32i32",
"Vi32i32fF0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32i32fF1=1=1=1=1=1F2=2=2=2A3A4i1i32i32",
"Vi32i32fF0=0=0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32i32fF1=1F2A3A4i1i32i32","Vi32i32fF0=0F1A2A3i1i32i32",
"A0i32i32fF1=1=1=1F2=2A3A4i1i32i32","Vi32i32fF0=0=0=0F1=1A2A3i1i32i32","A0i32i32fF1=1=1=1=1=1F2=2=2A3A4i1i32i32",
"Vi32i32fF0=0=0=0=0=0F1=1=1A2A3i1i32i32","Vi32fF0=0=0=0A1A2i1i32i32","Vi32i32fF0=0A1A2i1i32i32",
"Vi32i32fF0=0=0A1A2i1i32i32","Vi32i32fF0=0=0=0A1A2i1i32i32","A0i32i32fF1A2A3i1i32i32","Vi32i32fF0A1A2i1i32i32",
"A0i32F1=1F2A3A4i1i32i32","Vi32F0=0F1A2A3i1i32i32","A0i32F1=1F2=2A3A4i1i32i32","Vi32F0=0F1=1A2A3i1i32i32",
"A0i32F1=1=1=1F2=2A3A4i1i32i32","Vi32F0=0=0=0F1=1A2A3i1i32i32","A0i32F1=1=1=1F2=2=2A3A4i1i32i32",
"Vi32F0=0=0=0F1=1=1A2A3i1i32i32","A0i32F1=1=1=1=1=1F2=2=2A3A4i1i32i32","Vi32F0=0=0=0=0=0F1=1=1A2A3i1i32i32",
"A0i32F1=1F2=2=2A3A4i1i32i32","Vi32F0=0F1=1=1A2A3i1i32i32","A0i32F1=1=1=1F2=2=2=2A3A4i1i32i32",
"Vi32F0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32F1=1=1=1=1=1F2=2=2=2A3A4i1i32i32","Vi32F0=0=0=0=0=0F1=1=1=1A2A3i1i32i32",
"A0i32i32F1=1F2=2A3A4i1i32i32","Vi32i32F0=0F1=1A2A3i1i32i32","A0i32i32F1=1F2=2=2A3A4i1i32i32",
"Vi32i32F0=0F1=1=1A2A3i1i32i32","A0i32i32F1=1=1=1F2=2=2A3A4i1i32i32","Vi32i32F0=0=0=0F1=1=1A2A3i1i32i32",
"A0i32i32F1=1=1=1F2=2=2=2A3A4i1i32i32","Vi32i32F0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32i32F1=1=1=1=1=1F2=2=2=2A3A4i1i32i32",
"Vi32i32F0=0=0=0=0=0F1=1=1=1A2A3i1i32i32","A0i32i32F1=1F2A3A4i1i32i32","Vi32i32F0=0F1A2A3i1i32i32",
"A0i32i32F1=1=1=1F2=2A3A4i1i32i32","Vi32i32F0=0=0=0F1=1A2A3i1i32i32","A0i32i32F1=1=1=1=1=1F2=2=2A3A4i1i32i32",
"Vi32i32F0=0=0=0=0=0F1=1=1A2A3i1i32i32","Vi32F0=0=0=0A1A2i1i32i32","Vi32i32F0=0A1A2i1i32i32",
"Vi32i32F0=0=0A1A2i1i32i32","Vi32i32F0=0=0=0A1A2i1i32i32","A0i32i32F1A2A3i1i32i32","Vi32i32F0A1A2i1i32i32",
"VF0i32I1A2i32i32","VF0i32I1=1A2i32i32","VF0i32I1=1=1A2i32i32","VF0i32I1=1=1=1A2i32i32","Vi64","ffffi1","hfffi1",
"fi32i32i32i32","ffi32i32i32","ffi32i32i1i32","fffi32i32i32","hffi32i32i1i32","i1I0","i1p0","Vi1","A0i32","fi32i32i32",
"VP0p3i32i32i32","P0P1i16i64i32","v4fv4i16v4i16v4fi32i32i32","v4fv4hv4hv4fi32i32i32","v16fffv16fi32i32i32",
"v16fv2i16v2i16v16fi32i32i32","v4fv8bv8bv4fi32i32i32","v4fi64i64v4fi32i32i32","v4fv8hv8hv4fi32i32i32",
"v16fv4i16v4i16v16fi32i32i32","v16fv4hv4hv16fi32i32i32","v4fffv4fi32i32i32","v4fv2fv2fv4fi32i32i32",
"v4fv2i16v2i16v4fi32i32i32","v16fv8bv8bv16fi32i32i32","v16fi64i64v16fi32i32i32","v16fv8hv8hv16fi32i32i32",
"v32fffv32fi32i32i32","v32fv2i16v2i16v32fi32i32i32","v16fv2fv2fv16fi32i32i32","v32fv4i16v4i16v32fi32i32i32",
"v32fv4hv4hv32fi32i32i32","v4dddv4di32i32i32","ddddi32i32i32","v4i32i32i32v4i32i32i32i32","v4i32i64i64v4i32i32i32i32",
"v16i32i32i32v16i32i32i32i32","v4i32v4i32v4i32v4i32i32i32i32","v16i32i64i64v16i32i32i32i32",
"v16i32v4i32v4i32v16i32i32i32i32","v32i32i32i32v32i32i32i32i32","v4fW0W1v4fi32i32i32i32i32i32",
"v16fW0W1v16fi32i32i32i32i32i32","I0=0i32i32i32i1","A0=0i32","i64i64i32i64","v4i32i64i32v4i32","v2i32i32i32v2i32",
"v3i32i32i64v2i32","v4i32i64i64v2i32","A0=0=0i32i32i1i1","s2i32i32i32i32i1i1","i32i32i32i32i1i1","A0=0",
"v2i16v2i16v2i16v2i16i1","i32i32","A0v4i32i32i32i32","A0=0v4i32i32i32i32","I0=0=0v4i32i32i32i32","F0=0v4i32i32i32i32",
"Vv4i32p3i32i32i32i32i32","VA0v4i32i32i32i32","VF0v4i32i32i32i32","A0p8i32i32i32","A0=0p8i32i32i32","I0=0=0p8i32i32i32",
"F0=0p8i32i32i32","F0p8i32i32i32","Vp8p3i32i32i32i32i32","VA0p8i32i32i32","VF0p8i32i32i32","A0p8i32i32i32i32",
"VA0p8i32i32i32i32","A0v4i32i32i32i32i32","VA0v4i32i32i32i32i32","ff","i32M","Vp3i32","Vi16","i1i32","i64i32",
"A0v4i32i32i32","Vp8i32i32","i32p3","VP0i32","I0I1","I0i32","i16i32","I0=0i32i32","Vi32i32i32","i32v2i16v2i16i32i1",
"A0=0=0","I0=0=0","I0=0","v4fv4i32v8i32v4fi32i32i32","v4fv4i16v8i16v4fi32i32i32","v4fv4hv8hv4fi32i32i32",
"v4fv8bv16bv4fi32i32i32","v4fv2i32v4i32v4fi32i32i32","v4fv8hv16hv4fi32i32i32","v16fv4i16v8i16v16fi32i32i32",
"v16fv4hv8hv16fi32i32i32","v16fv8bv16bv16fi32i32i32","v16fv2i32v4i32v16fi32i32i32","v16fv8hv16hv16fi32i32i32",
"v16fv4i32v8i32v16fi32i32i32","v4i32v4i32v8i32v4i32i32i32i32","v4i32v2i32v4i32v4i32i32i32i32",
"v16i32v2i32v4i32v16i32i32i32i32","v16i32v4i32v8i32v16i32i32i32i32","A0=0v4i32i32i32i32i32","I0=0=0v4i32i32i32i32i32",
"F0=0v4i32i32i32i32i32","Vv4i32p3i32i32i32i32i32i32","A0=0p8i32i32i32i32","I0=0=0p8i32i32i32i32","F0=0p8i32i32i32i32",
"Vp8p3i32i32i32i32i32i32","A0p8i32i32i32i32i32","VA0p8i32i32i32i32i32","A0v4i32i32i32i32i32i32",
"VA0v4i32i32i32i32i32i32","i32i1i32i1i32i32i1","I0I1I2=0I3","F0i1F1i1F2=0I3i1i1","F0I1I2=0I3i1i1","F0F1F2=0I3",
"F0I1I2=0I3","I0i1I1i1I2=0I3i1i1i1","I0i1I1i1I2=0I3i1","Vv4i32v8i32v4i32v4i32i32","Vv4i32v8i32i32","F0=0i32",
"A0=0=0i32i32i32i1","I0I1=1=0i1","F0i1F1i1=1i16=0i1i1","F0i1F1i1=1i16F2i1i1","F0I1=1i16=0i1i1","F0F1=1=0i1",
"F0i32I1i32I2i16=0","F0I1=1=0","F0F1=1=0","F0I1I2i16=0","I0i1I1i1=1=0i1","I0i1I1i1=1=0i1i1i1",
"F0i32I1i32I2i16=0i32i32i32i32i32i32i1i1","F0I1I2i16=0i32i32i32i32i32i32i1i1","F0i32I1i32I2i16=0i32i32i64i32i32i64i1i1",
"F0I1I2i16=0i32i32i64i32i32i64i1i1","i1i1","A0=0i32=0","I0=0P1=1i32","F0=0=0","p0Ti32","Ti32","VT","Vp0p0","VM","F0i16",
"i16F0","I0","i1T","TI0i32","p0T","p0p0p0","Vp0","p0","i1p0p0p0","Vp0p0p0","p0Tp0","p0Tp0i32","Vp0i1T","Vp0i1.","T.",
"Ti32p0p0p0","Ti32i32i32p0","Ti32i32p0p0p0p0","p0p0i32i1","Tp0","p0p0i8","i8Ti1","A0i32p0p0.","A0.","VMMMMMM","VMMM",
"p0i32","i32T","P0T","Vi32p0","Vi64p0","i32p0","i32P0","I0=0=0d","F0=0MM","F0=0=0MM","F0=0M","w0i1F0=0MM","F0=0=0=0MM",
"F0F1M","I0F1M","F0F1MM","F0=0I1MM","I0F1MM","F0=0=0M","F0=0i32MM","F0I1MM","T","I0W1i1","i64P0","A0Ti32i32","A0T",
"Ti64i32P0i32i32.","i32I0i32i1","Vi1.","VP0A1I2i1","A0i64i32p0i32.","Vi64i32p0i32.","Vi64i32.","W0=0w0i1=0",
"e0W0w0i1e0","VW0I1w0i1","w0i1W0W1w0i1","W0=0w0i1i32","W0=0=0i32w0i1i32i32","W0P1I2w0i1i32","VW0P1I2w0i1i32","V.",
"P0i32","s2F0I1=0","I0=0=0=0","W0I1=1","Vp0p0i32","Vp0i32i64","Vp0i64i32i32p0","Vp0i64i32i32","Vp0i64i32i32i64",
"Vp0i64i32","Vp0i64i32p0","Vp0i64i64i32i32","Vp0i64P0","p0i64P0","i1A0","w0i1F0i32","P0=0","F0=0I1","VP0","p0p0I0",
"p0p0p0i32","W0p0p0i64","VW0p0w0i1","W0p0w0i1=0","W0Q1w0i1=0","W0P1w0i1=0","VW0Q1w0i1","VW0P1w0i1","W0p0I1i1i32i32",
"VW0p0I1i1i32i32","W0W1W2i32i32i32","W0=0i32i32","VP0P1I2i1","VP0P1I2i32","VP0i8I1i1","VP0i8I1i32","s2=0=0F0","ddd",
"Vp0i64","Vp1i64","F0P1=0","I0P1=0","I0P1=0=0","i1i32i1","i1i32i32i1","i32i32i1","i32i32i32i1","i16v2b","i16b","dd",
"i32i128","i1i128","Vp3p3","Vp7p3p1i32i16i64i1i1","Vp3p3p1i32i64i1","Vp1i32i64i1","Vp7p3p3i32","Vp1p3i32i64i1",
"Vp1p3i32i64i1i16","Vp3p3p0i32i32i32i16i64i1","Vp3p3p0i32i32i32i32i16i16i64i1","Vp3p3p0i32i32i32i32i32i16i16i16i64i1",
"Vp3p3p0i32i32i32i16i16i64i1","Vp3p3p0i32i32i32i32i32i16i16i64i1","Vp3p3p0i32i64i1","Vp3p3p0i32i32i64i1",
"Vp3p3p0i32i32i32i64i1","Vp3p3p0i32i32i32i32i64i1","Vp3p3p0i32i32i32i32i32i64i1","Vp7p3p0i32i32i32i16i16i64i1i1i32",
"Vp7p3p0i32i32i32i32i16i16i16i64i1i1i32","Vp7p3p0i32i32i32i32i32i16i16i16i16i64i1i1i32",
"Vp7p3p0i32i32i32i16i16i16i64i1i1i32","Vp7p3p0i32i32i32i32i32i16i16i16i64i1i1i32","Vp7p3p0i32i16i64i1i1i32",
"Vp7p3p0i32i32i16i64i1i1i32","Vp7p3p0i32i32i32i16i64i1i1i32","Vp7p3p0i32i32i32i32i16i64i1i1i32",
"Vp7p3p0i32i32i32i32i32i16i64i1i1i32","Vp0i32i32i32i16i64i1","Vp0i32i32i32i32i16i16i64i1",
"Vp0i32i32i32i32i32i16i16i16i64i1","Vp0i32i32i32i16i16i64i1","Vp0i32i32i32i32i32i16i16i64i1","Vp0i32i64i1",
"Vp0i32i32i64i1","Vp0i32i32i32i64i1","Vp0i32i32i32i32i64i1","Vp0i32i32i32i32i32i64i1","Vp3p0i32i32i32i64i1",
"Vp3p0i32i32i32i32i64i1","Vp3p0i32i32i32i32i32i64i1","Vp3p0i32i64i1","Vp3p0i32i32i64i1","Vp3p1","Vp3p1i32","fd","i32d",
"i64d","s2i32i1i32","bf","hf","i16f","i32f","i64f","i16v4fi32","v4i8v4fi32","i16ff","v2bff","i32I0i1","dddd","bbbb",
"v2bv2bv2bv2b","hhhh","v2hv2hv2hv2h","bbb","v2bv2bv2b","hhh","v2hv2hv2h","di32","i32i32i32i1i32","i1i64","s2i32i32P0",
"s4i32i32i32i32P0","F0P1i32","I0P1i32","P0P1i32","di64","fi64","di32i32","p0p0i32","p7p3i32","s2i32i1i32i32",
"s2i32i1i32i64","i32i32i64","i64p0","Vp7i32","i64p3i32","i64p0i32","i64p3","i32i64","i1p0i64","i1p3i32","i1p3i64",
"i1p3i32i32","i1p3i64i32","s4i32i32i32i32i32i32i32i32i32i32i32","s4i32i32i32i32i32i32i32i32i32i32i32i32i32i32",
"s2i32i32i32i32i32i32","s4ffffi32i32i32i32i32i32ffffi32i16i16i32i16i16","s4ffffi32i32i32i32i32i32ffff",
"s2v2hv2hi32i32i32v2hv2h","s2v2hv2hv2hv2hv2hv2hv2hv2hv2hv2h","s4ffffi32i32i32ffff","s4ffffv2hv2hv2hv2hv2hv2hffff",
"s4dddddddddddddddddddd","s2v2hv2hi32i32i32i32i32i32v2hv2h","s4ddddddddddd","s2v2hv2hv2hv2hv2hv2hv2h",
"s4ffffv2hv2hv2hffff","s4dddddddddddddd","s4v2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2h","s8ffffffffv2hv2hv2hv2hv2hv2hv2hv2h",
"s8ffffffffv2hv2hv2hv2hffffffff","s2dddddd","s4i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32",
"s4ffffi32i32i32i32ffffi32i32","s2v2hv2hv2hv2hv2hv2hv2hv2hi32i32","s4ffffv2hv2hv2hv2hffffi32i32",
"s4ffffi32i32i32i32i32i32i32i32ffffi32i32","s2v2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hi32i32",
"s4ffffv2hv2hv2hv2hv2hv2hv2hv2hffffi32i32","s4ffffi32i32i32i32i32i32i32i32ffffi32i32i32i16i16i32i16i16",
"s2v2hv2hi32i32i32i32i32i32i32i32v2hv2hi32i32","i16i16","i64i64","i64i64i64","i16i16i16","bb","v2bv2b","Vp1","Vp5",
"ffi32","i64i64i64i64","i16i16i16i16","ffi32i32","s2fi1fi32i32","s2i32i1i32i32i32","fi32fi32i32","s2fi1i32fi32i32",
"i32i32i32i32i32","s2i32i1i32i32i32i32","Vp0i64i64","Vp3i64i64","VP0i32i32","VP0i32i32i32i32","i16i64i32i32",
"i32i64i32i32","i64i64i32i32","s2i16i16i64i32i32","s2i32i32i64i32i32","s2i64i64i64i32i32","s4i16i16i16i16i64i32i32",
"s4i32i32i32i32i64i32i32","i16i64i32","i32i64i32","i64i64i32","s2i16i16i64i32","s2i32i32i64i32","s2i64i64i64i32",
"s4i16i16i16i16i64i32","s4i32i32i32i32i64i32","i16i64i32i32i32","i32i64i32i32i32","i64i64i32i32i32",
"s2i16i16i64i32i32i32","s2i32i32i64i32i32i32","s2i64i64i64i32i32i32","s4i16i16i16i16i64i32i32i32",
"s4i32i32i32i32i64i32i32i32","Vi64i32i32i16","Vi64i32i32i32","Vi64i32i32i64","Vi64i32i32i16i16","Vi64i32i32i32i32",
"Vi64i32i32i64i64","Vi64i32i32i16i16i16i16","Vi64i32i32i32i32i32i32","Vi64i32i16","Vi64i32i32","Vi64i32i64",
"Vi64i32i16i16","Vi64i32i64i64","Vi64i32i16i16i16i16","Vi64i32i32i32i32i32","Vi64i32i32i32i16","Vi64i32i32i32i64",
"Vi64i32i32i32i16i16","Vi64i32i32i32i64i64","Vi64i32i32i32i16i16i16i16","Vi64i32i32i32i32i32i32i32","Vp0i16","Vp3i16",
"Vp6i64","Vp6i32","v2i32p6i1","v32i32p6i1","v4i32p6i1","v64i32p6i1","v8i32p6i1","v128i32p6i1","v16i32p6i1","i32p6i64i1",
"v128i32p6i64i1","v16i32p6i64i1","v2i32p6i64i1","v32i32p6i64i1","v4i32p6i64i1","v64i32p6i64i1","v8i32p6i64i1","i32p6i1",
"Vp6i64i64i32i1i32i32i32","Vp6i64i64i32i1v4i32i32i32","Vp6i64i64i32i1v8i32i32i32","Vp6i64i64i32i1p6p6i32i32",
"Vp6i64i64i32i1i64i32i32i32","Vp6i64i64i32i1i64v4i32i32i32","Vp6i64i64i32i1i64v8i32i32i32","Vp6i64i64i32i1p6i32i32i32",
"Vp6i64i64i32i1p6v4i32i32i32","Vp6i64i64i32i1p6v8i32i32i32","Vp6i64i64i32i1p6p6p6i32i32","Vp6i64i64i32i1p6i64i32i32i32",
"Vp6i64i64i32i1p6i64v4i32i32i32","Vp6i64i64i32i1p6i64v8i32i32i32","Vp6p6i64i32i1p6i32i32i32",
"Vp6p6i64i32i1p6v4i32i32i32","Vp6p6i64i32i1p6v8i32i32i32","Vp6p6i64i32i1p6p6p6i32i32","Vp6p6i64i32i1p6i64i32i32i32",
"Vp6p6i64i32i1p6i64v4i32i32i32","Vp6p6i64i32i1p6i64v8i32i32i32","Vp6p6i64i32i1i32i32i32","Vp6p6i64i32i1v4i32i32i32",
"Vp6p6i64i32i1v8i32i32i32","Vp6p6i64i32i1p6p6i32i32","Vp6p6i64i32i1i64i32i32i32","Vp6p6i64i32i1i64v4i32i32i32",
"Vp6p6i64i32i1i64v8i32i32i32","Vp6","Vp6v2i32i1","Vp6v32i32i1","Vp6v4i32i1","Vp6v64i32i1","Vp6v8i32i1","Vp6v128i32i1",
"Vp6v16i32i1","Vp6i64i32i1","Vp6i64v128i32i1","Vp6i64v16i32i1","Vp6i64v2i32i1","Vp6i64v32i32i1","Vp6i64v4i32i1",
"Vp6i64v64i32i1","Vp6i64v8i32i1","Vp6i32i1","VP0i64","VP0i32i64","s4ffffi64i64i32fff","s4i32i32i32i32i64i64i32fff",
"s4ffffi64i64i32ff","s4i32i32i32i32i64i64i32ff","s4ffffi64i64i32f","s4ffffi64i64i32i32","s4i32i32i32i32i64i64i32f",
"s4i32i32i32i32i64i64i32i32","s4ffffi64i64fff","s4i32i32i32i32i64i64fff","s4ffffi64i64ff","s4i32i32i32i32i64i64ff",
"s4ffffi64i64f","s4ffffi64i64i32","s4i32i32i32i32i64i64f","s4i32i32i32i32i64i64i32","s4ffffi64i64i32ffffff",
"s4i32i32i32i32i64i64i32ffffff","s4ffffi64i64i32i32i32","s4i32i32i32i32i64i64i32i32i32","s4ffffi64i64ffffff",
"s4i32i32i32i32i64i64ffffff","s4ffffi64i64fffffffff","s4i32i32i32i32i64i64fffffffff","s4ffffi64i64ffff",
"s4i32i32i32i32i64i64ffff","s4ffffi64i64i32ffff","s4i32i32i32i32i64i64i32ffff","s4ffffi64i32fff",
"s4i32i32i32i32i64i32fff","s4ffffi64i32ff","s4i32i32i32i32i64i32ff","s4ffffi64i32f","s4ffffi64i32i32",
"s4i32i32i32i32i64i32f","s4ffffi64fff","s4i32i32i32i32i64fff","s4ffffi64ff","s4i32i32i32i32i64ff","s4ffffi64f",
"s4ffffi64i32","s4i32i32i32i32i64f","s4ffffi64i32ffffff","s4i32i32i32i32i64i32ffffff","s4ffffi64i32i32i32",
"s4ffffi64ffffff","s4i32i32i32i32i64ffffff","s4ffffi64fffffffff","s4i32i32i32i32i64fffffffff","s4ffffi64ffff",
"s4i32i32i32i32i64ffff","s4ffffi64i32fffffffff","s4i32i32i32i32i64i32fffffffff","s4ffffi64i32ffff",
"s4i32i32i32i32i64i32ffff","i64MP0","v2bi16","i32i1","s8v2hv2hv2hv2hv2hv2hv2hv2hP0","s4i32i32i32i32P0i32",
"s8v2hv2hv2hv2hv2hv2hv2hv2hP0i32","s2i32i32P0i32","s4v2hv2hv2hv2hP0","s8ffffffffP0","s8i32i32i32i32i32i32i32i32P0",
"s4v2hv2hv2hv2hP0i32","s8ffffffffP0i32","s8i32i32i32i32i32i32i32i32P0i32","s8ffffffffi32i32i32i32i32i32i32i32ffffffff",
"s4v2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2h",
"s4v2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hffffffff",
"s8ffffffffv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2h",
"s8ffffffffv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hv2hffffffff",
"s8i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32","VP0v2hv2hv2hv2h","VP0ffffffff",
"VP0i32i32i32i32i32i32i32i32","VP0v2hv2hv2hv2hi32","VP0ffffffffi32","VP0i32i32i32i32i32i32i32i32i32","i32P0i32",
"s8ffffffffi32i32i32i32i32i32i32i32i32i32ffffffff","s8i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32i32",
"VP0i32i32i32","dP0","dP0i32","s2ddP0","s2ddP0i32","VP0dd","VP0ddi32","I0P1i1i1i1","P0P1i32i32","P0=0i64i1",
"Vi64i64i32i64","P0=0P1=1i32=1","i64i64i32i64i32i64","A0=0I1","i1p0M","v4fv4f","v4fv4fi32i32i32i32i32i32i32i32i32",
"fv4fv4f","p7","Vf","Vv4i32v4i32i32","Vv4fi32i32i32","Vv4fi32i32","v4i32v4i32i32i32i32i32i32i32i32i32i32",
"s2I0w0i1=0=0","I0I1=1","I0=0=0i32","A0i8","A0I1i8","VA0i32M","VA0M","VA0Mi32","A0A1","i32A0.","=0F0","e0F0=0","A0A1I2",
"A0i32.","=0F0=0=0","e0F0w0e0","w0i32I0","P0p4","P0i1A1.","VA0A1","VMM.","A0A1A2I3","i32i32A0.","w0i1F0","e0F0",
"Vi64P0","i32P0i16i8","A0A1Mi32","P0A1","=0F0=0","=0F0=0F1","A0A1i32i32","i32A0","P0A1i32","A0i32i32i32i32p0","A0A1i32",
"VA0i32W1","i32A0i8","e0I0w0e0","VA0i32","w0i32A0","=0=0F0","VA0P1i16i8","VA0.","A0A1M","F0i32","VA0","v4i32i1","W0",
"s2I0i1=0","s2p0i1p0i32M","Vi8","VP0=0","VP0P1=1i32=1","s2/2=0/2=0W0","s3/3=0/3=0/3=0W0","s4/4=0/4=0/4=0/4=0W0",
"s5/5=0/5=0/5=0/5=0/5=0W0","s6/6=0/6=0/6=0/6=0/6=0/6=0W0","s7/7=0/7=0/7=0/7=0/7=0/7=0/7=0W0",
"s8/8=0/8=0/8=0/8=0/8=0/8=0/8=0/8=0W0","W0W1i64","W0=0W1i64","W0/2=0/2=0","W0/3=0/3=0/3=0","W0/4=0/4=0/4=0/4=0",
"W0/5=0/5=0/5=0/5=0/5=0","W0/6=0/6=0/6=0/6=0/6=0/6=0","W0/7=0/7=0/7=0/7=0/7=0/7=0/7=0",
"W0/8=0/8=0/8=0/8=0/8=0/8=0/8=0/8=0","=0W0W1","=0F0F1","e0W0","e0e0W0","W0=0","W0=0=0i32","W0=0i1w0i1i32",
"W0=0=0w0i1i32","I0W1i1w1i1i32","w0i1W0=0Mw0i1i32","W0=0=0=0w0i1i32","W0W1w0i1i32","W0Q1w0i1i32","w0i1W0i32w0i1i32",
"W0P1w0i1i32","s2W0i32P1w0i1i32","W0w0i1=0=0i32","e0e0W0w0i1i32","VW0Q1w0i1i32","VW0P1w0i1i32","VMI0","Vi64p0i64",];
static ATTRIBUTES: &[&str] = &[
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|||immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|",
"nocallback nofree nosync nounwind willreturn memory(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)|",
"nocallback nofree nosync nounwind willreturn memory(none)|noundef|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:readwrite)|noundef|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:readwrite)|noundef|immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|||||immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)|",
"nocallback nofree nosync nounwind willreturn|","convergent nounwind|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||readonly captures(none)|writeonly captures(none)|immarg|immarg|",
"convergent nocallback nofree nounwind willreturn memory(argmem:read)||readonly captures(none)|immarg|",
"nounwind speculatable memory(none)|",
"convergent nocallback nofree nounwind memory(read)||readonly captures(none)|immarg|",
"convergent nocallback nofree nounwind memory(write)||writeonly captures(none)||immarg|",
"convergent noreturn nounwind||||||immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|||immarg|",
"nocallback nofree nosync nounwind willreturn memory(none)|||immarg|",
"convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)||||immarg range(0,16)|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|||||immarg range(0,4)|immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||||immarg range(0,4)|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||||immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||||||immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|||||immarg range(0,4)|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||||||immarg range(0,4)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef nonnull align=4|",
"nocallback nofree nounwind willreturn|||immarg|",
"convergent nocallback nofree nounwind willreturn memory(argmem:readwrite)||align=4 captures(none)|immarg|",
"convergent nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)|",
"convergent nounwind willreturn memory(argmem:readwrite)||captures(none)|",
"convergent nocallback nofree nounwind willreturn memory(none)|","nocallback nofree nounwind willreturn|||||immarg|",
"convergent nocallback nofree nounwind willreturn memory(inaccessiblemem:readwrite)|",
"convergent nocallback nofree nounwind willreturn memory(inaccessiblemem:write)|",
"convergent nocallback nofree nounwind willreturn memory(argmem:read)||captures(none)|",
"nocallback nofree nounwind willreturn||captures(none)||immarg|immarg|immarg|immarg|immarg|immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)|||immarg|","nocallback nofree nounwind willreturn|",
"cold convergent nocallback nofree noreturn nounwind|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:write)||immarg|immarg|||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:write)||immarg|immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:write)||immarg|immarg|||||immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||captures(none)|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||captures(none)|immarg|",
"nocallback nofree nounwind willreturn||captures(none)|captures(none)|immarg|immarg|immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||writeonly captures(none)|readonly captures(none)|immarg|immarg|",
"nocallback nofree nounwind willreturn memory(none)|","convergent nocallback nofree nounwind willreturn||immarg|",
"nocallback nofree nounwind willreturn|||||immarg|immarg|","nocallback nofree nounwind willreturn||||||immarg|immarg|",
"nocallback nofree nounwind willreturn|||||||immarg|immarg|",
"nocallback nofree nounwind willreturn||||||||immarg|immarg|",
"nocallback nofree nounwind willreturn|||||||||immarg|immarg|","nocallback nofree nounwind willreturn memory(read)|",
"nocallback nofree nosync nounwind willreturn memory(read)|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(none)||immarg||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(none)||immarg|||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(none)||immarg||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(none)||immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg|||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg|||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg|||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||||immarg|immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn||immarg||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg|||||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||||||||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||immarg||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn||immarg||||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||immarg||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||immarg|||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||immarg||||||immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef align=4|",
"convergent nocallback nofree nounwind willreturn|||immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|||||immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|||immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||||immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||||immarg|immarg|immarg|",
"nocallback nofree nounwind|","nocallback nofree nosync nounwind speculatable willreturn memory(read)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:read)|noundef|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|writeonly captures(none)|immarg|immarg|immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||readnone|",
"nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)|",
"convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)|||||immarg|immarg|immarg|",
"convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)|||||immarg|immarg|immarg||immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)|||immarg|immarg|immarg|immarg|",
"nocallback nofree nounwind speculatable willreturn memory(none)|",
"convergent nocallback nofree nounwind willreturn memory(none)||||||immarg|immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)||||immarg|immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)|||||immarg|immarg|",
"nocallback nofree nounwind willreturn||||||immarg|","nocallback nofree nounwind willreturn|||||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)|||||immarg|",
"nocallback nofree nounwind willreturn|||captures(none)|immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)||||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||captures(none)|||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)|||captures(none)|||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||||captures(none)|||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||readonly captures(none)|||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|writeonly captures(none)|immarg|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||writeonly captures(none)|||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||readonly captures(none)|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||writeonly captures(none)|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)|||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)||||||immarg|immarg|",
"convergent nocallback nofree nounwind willreturn|",
"convergent nocallback nofree nosync nounwind willreturn memory(none)|",
"nocallback nofree nosync nounwind willreturn memory(none)||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)|||immarg|",
"nocallback nofree nosync nounwind willreturn||immarg|","nocallback nofree nounwind willreturn|noundef|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||captures(none)|",
"nocallback nounwind willreturn||immarg|","nocallback nounwind||immarg|","nounwind willreturn|",
"nocallback nofree nounwind willreturn memory(inaccessiblemem:readwrite)||immarg|",
"nocallback nofree nounwind willreturn||immarg|",
"convergent nocallback nofree nounwind willreturn||immarg|immarg|immarg|",
"convergent nocallback nocreateundeforpoison nofree nosync nounwind willreturn memory(none)||||||immarg|immarg|",
"convergent nocallback nofree nounwind speculatable willreturn memory(none)|",
"nocallback nofree nounwind willreturn||||||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||||||immarg|",
"nocallback nofree nounwind willreturn|||captures(none)|immarg||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||captures(none)||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)|||captures(none)||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||||captures(none)||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||readonly captures(none)||||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|writeonly captures(none)|immarg||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||writeonly captures(none)||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||readonly captures(none)||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||writeonly captures(none)||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(read)||||||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(write)|||||||immarg|immarg|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)||immarg||immarg|||immarg|",
"convergent nocreateundeforpoison nounwind willreturn memory(none)|",
"convergent nocreateundeforpoison nounwind willreturn memory(none)||immarg||immarg||||immarg|immarg|",
"convergent nocreateundeforpoison nounwind willreturn memory(none)||||||immarg|immarg|",
"convergent nocreateundeforpoison nounwind willreturn memory(none)||immarg||immarg||||immarg|immarg|immarg|",
"convergent nocreateundeforpoison nounwind willreturn memory(none)||immarg||immarg||||immarg|",
"convergent nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||||||immarg|",
"convergent nocallback nofree nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||||immarg|",
"convergent nocallback nofree nounwind|",
"convergent nocallback nofree nounwind willreturn memory(none)||||immarg|immarg|immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(32,65)|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)|||||immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)||immarg||immarg||immarg||immarg|immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||||immarg||immarg|immarg|",
"convergent nocallback nofree nounwind willreturn memory(none)||immarg||immarg||immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||||immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||immarg||immarg|||immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||immarg||immarg|||immarg|immarg|immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||immarg||immarg||immarg||immarg|immarg||immarg|immarg||immarg|immarg|",
"convergent nocallback nocreateundeforpoison nofree nounwind willreturn memory(none)||||immarg||immarg|immarg||immarg|immarg||immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,1024)|",
"nocallback nofree nounwind memory(inaccessiblemem:write)|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:readwrite)|","nounwind|||immarg|",
"nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:write)||noundef|",
"nocallback nofree nosync nounwind willreturn|||immarg|","nomerge nounwind|","nounwind|",
"nocallback noduplicate nofree nosync nounwind willreturn memory(inaccessiblemem:readwrite)|","nounwind memory(none)|",
"","nounwind|||writeonly|","nounwind memory(argmem:readwrite)||readonly captures(none)|",
"nounwind memory(argmem:read)|||readonly captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)|||readnone|readonly captures(none)|",
"nounwind memory(none)||captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||readonly captures(none)|",
"nounwind memory(none)||immarg|","noreturn nounwind|",
"nocallback nofree nosync nounwind strictfp willreturn memory(inaccessiblemem:readwrite)|",
"nocallback nofree nosync nounwind willreturn memory(none)||readnone captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(none)|||immarg|immarg|","||immarg|immarg||immarg|immarg|",
"nocallback nofree nounwind willreturn memory(argmem:write)||writeonly captures(none)|||immarg|",
"||immarg|immarg||immarg|","nocallback nofree nosync willreturn||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||captures(none)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem:readwrite)|noundef|",
"nocallback nofree nosync nounwind willreturn memory(none)||immarg|","nounwind memory(argmem:read)|",
"nounwind memory(argmem:readwrite)|||captures(none)|captures(none)|","nounwind||||immarg|","nounwind|||immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly captures(none)|readnone|readnone|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)|||immarg|captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||immarg|captures(none)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(inaccessiblemem:readwrite)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||captures(none)|",
"nocallback noduplicate nofree nosync nounwind willreturn|",
"nocallback nofree nosync nounwind willreturn memory(read)||captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(write)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:read)||captures(none)||immarg|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)|||writeonly captures(none)||immarg|immarg|immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||noalias writeonly captures(none)|noalias readonly captures(none)||immarg|",
"nosync nounwind willreturn memory(argmem:readwrite)||writeonly captures(none)|readonly captures(none)||immarg|",
"nocallback nofree nounwind willreturn memory(argmem:readwrite)||writeonly captures(none)|readonly captures(none)||immarg|",
"nosync nounwind willreturn memory(argmem:write)||writeonly captures(none)|||immarg|",
"convergent nocallback nounwind memory(inaccessiblemem:readwrite)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|immarg|",
"nocallback nounwind memory(argmem:readwrite)||captures(none)|","convergent nocallback nounwind|",
"convergent nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||readonly||||immarg|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||readonly|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||readonly|",
"convergent nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly|||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||writeonly||readonly||||||immarg|immarg|immarg range(0,3)|",
"convergent nocallback nofree nosync nounwind willreturn||readonly||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly||||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|||||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|readonly|||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|readonly||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|readonly|||||||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|readonly|||immarg|",
"convergent nocallback nofree nosync nounwind willreturn||readonly|readonly||||immarg|","nounwind||immarg|",
"nocallback nounwind memory(argmem:readwrite)||noalias writeonly|noalias readonly|",
"nocallback nofree nosync nounwind willreturn||captures(none)|immarg|",
"convergent nocallback nofree nosync nounwind willreturn memory(inaccessiblemem:readwrite)|",
"convergent noreturn nounwind memory(inaccessiblemem:readwrite)|","nocallback nounwind|",
"nocallback nounwind memory(argmem:readwrite)|||immarg range(128,129)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||captures(none)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef|noundef|",
"convergent nocallback nounwind memory(argmem:read)||readonly captures(none)|",
"nocallback nounwind willreturn memory(argmem:read)||captures(none)|",
"convergent nocallback nounwind memory(argmem:readwrite)|",
"convergent nocallback nounwind memory(argmem:write)||writeonly captures(none)|",
"convergent nocallback nounwind memory(none)|","convergent nocallback nounwind memory(argmem:read)||captures(none)|",
"convergent nocallback nounwind||captures(none)|","nocallback nounwind memory(none)|",
"nocallback nounwind memory(none)|||||||||||||||immarg range(0,1)|",
"nocallback nounwind memory(none)|||||||||||immarg range(0,4)|",
"nocallback nounwind memory(none)|||||||||immarg range(0,4)|",
"nocallback nounwind memory(none)|||||||||||||||immarg range(0,2)|",
"nocallback nounwind memory(none)|||||||||||||immarg range(0,2)|",
"nocallback nounwind memory(none)|||||||||||immarg range(0,2)|",
"nocallback nounwind memory(none)|||||||||||||immarg range(0,1)|",
"convergent nocallback nofree nosync nounwind willreturn|",
"convergent nocallback nofree nosync nounwind willreturn||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||readonly captures(none)|",
"nocallback nofree nounwind willreturn memory(inaccessiblemem:readwrite)|noundef|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,1)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,2147483647)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,65535)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(1,2147483648)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(1,65536)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,32)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(1,1025)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(1,65)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(0,64)|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|noundef range(32,33)|",
"convergent nocallback nofree nosync nounwind willreturn||immarg range(24,257)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||writeonly captures(none)||immarg|",
"nocallback nofree nounwind memory(read)|","nocallback nofree nounwind willreturn memory(write)|",
"nocallback nofree nounwind memory(write)|",
"convergent nounwind memory(argmem:readwrite,inaccessiblemem:readwrite)||writeonly captures(none)|",
"convergent nounwind memory(argmem:readwrite,inaccessiblemem:readwrite)||captures(none)|",
"convergent nounwind memory(argmem:readwrite)||captures(none)|",
"convergent nounwind memory(argmem:readwrite)||captures(none)|immarg|",
"convergent nounwind memory(argmem:readwrite)||captures(none)|immarg|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||immarg range(0,4)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||||immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||immarg range(0,16)||immarg range(0,2)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||immarg range(0,4)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||||immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||||immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||immarg range(0,16)||immarg range(0,2)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,4)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,4)|immarg range(1,3)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||||immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||||immarg range(0,4)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||||immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,16)||immarg range(0,2)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,16)||immarg range(0,2)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,4)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,4)|immarg range(1,3)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,4)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||||immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,16)|immarg range(0,2)|immarg range(1,3)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,16)||immarg range(0,2)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,16)||immarg range(0,2)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly||||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|||||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly|||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite)||writeonly|readonly||||immarg range(0,4)|immarg range(0,4)|immarg range(0,4)|",
"convergent nounwind memory(inaccessiblemem:readwrite)|",
"convergent nounwind memory(argmem:readwrite)||captures(none)||immarg|",
"convergent nounwind memory(argmem:readwrite)||captures(none)|immarg||immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg range(0,16)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg range(0,2)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg range(0,3)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg range(0,4)|",
"nocallback nofree nosync nounwind willreturn memory(argmem:write)||captures(none)|immarg range(0,5)|",
"convergent nounwind||immarg|","nocallback nounwind willreturn memory(argmem:read)||readonly captures(none)|",
"nocallback nounwind memory(argmem:write)||writeonly captures(none)|","nounwind||returned|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)||readonly captures(none)|immarg|immarg|immarg|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)||readnone|","nounwind memory(none)|||immarg|",
"nounwind memory(none)|||immarg||immarg|","convergent nounwind willreturn|",
"nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)|range(-1,2)|",
"nounwind willreturn memory(write)|","nounwind willreturn memory(none)|",
"nounwind willreturn memory(argmem:readwrite)||immarg|captures(none)|","nounwind willreturn memory(none)|noundef|",
"nocallback nofree nosync nounwind willreturn memory(argmem:readwrite,inaccessiblemem:readwrite)|",
"nounwind||||immarg|immarg|","nocallback nofree nosync nounwind willreturn memory(none)||returned|",
"nocallback nofree nosync nounwind speculatable willreturn memory(none)|nonnull|nonnull|",
"cold noreturn nounwind memory(inaccessiblemem:write)|","cold noreturn nounwind memory(inaccessiblemem:write)||immarg|",
"nounwind memory(write)||readonly captures(none)|","nounwind memory(write)|||readonly captures(none)|",];
