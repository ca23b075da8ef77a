<?xml version="1.0" encoding="UTF-8"?>
<!-- 1.8 tall, y up, facing +z, left hand at +x. "stride" is "walk" with the root moving 1 forward. -->
<skeleton>
  <bones>
    <bone id="0" name="root"><position x="0" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="1" name="hips"><position x="0" y="0.82" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="2" name="spine"><position x="0" y="0.12" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="3" name="chest"><position x="0" y="0.14" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="4" name="neck"><position x="0" y="0.17" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="5" name="head"><position x="0" y="0.08" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="6" name="upper_arm.L"><position x="0.2" y="0.11" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="7" name="forearm.L"><position x="0.07" y="-0.21" z="-0.015"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="8" name="hand.L"><position x="0.05" y="-0.19" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="9" name="upper_arm.R"><position x="-0.2" y="0.11" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="10" name="forearm.R"><position x="-0.07" y="-0.21" z="-0.015"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="11" name="hand.R"><position x="-0.05" y="-0.19" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="12" name="thigh.L"><position x="0.095" y="-0.04" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="13" name="shin.L"><position x="0" y="-0.34" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="14" name="foot.L"><position x="0" y="-0.34" z="-0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="15" name="toe.L"><position x="0" y="-0.07" z="0.12"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="16" name="thigh.R"><position x="-0.095" y="-0.04" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="17" name="shin.R"><position x="0" y="-0.34" z="0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="18" name="foot.R"><position x="0" y="-0.34" z="-0.025"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="19" name="toe.R"><position x="0" y="-0.07" z="0.12"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
  </bones>
  <bonehierarchy>
    <boneparent bone="hips" parent="root"/>
    <boneparent bone="spine" parent="hips"/>
    <boneparent bone="chest" parent="spine"/>
    <boneparent bone="neck" parent="chest"/>
    <boneparent bone="head" parent="neck"/>
    <boneparent bone="upper_arm.L" parent="chest"/>
    <boneparent bone="forearm.L" parent="upper_arm.L"/>
    <boneparent bone="hand.L" parent="forearm.L"/>
    <boneparent bone="upper_arm.R" parent="chest"/>
    <boneparent bone="forearm.R" parent="upper_arm.R"/>
    <boneparent bone="hand.R" parent="forearm.R"/>
    <boneparent bone="thigh.L" parent="hips"/>
    <boneparent bone="shin.L" parent="thigh.L"/>
    <boneparent bone="foot.L" parent="shin.L"/>
    <boneparent bone="toe.L" parent="foot.L"/>
    <boneparent bone="thigh.R" parent="hips"/>
    <boneparent bone="shin.R" parent="thigh.R"/>
    <boneparent bone="foot.R" parent="shin.R"/>
    <boneparent bone="toe.R" parent="foot.R"/>
  </bonehierarchy>
  <animations>
    <animation name="idle" length="4">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.004" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0.0106" y="-0.008" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0.015" y="-0.012" z="0"/><rotate angle="0.02"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0.0106" y="-0.008" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="-0.004" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="-0.0106" y="-0.008" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="3"><translate x="-0.015" y="-0.012" z="0"/><rotate angle="0.02"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="-0.0106" y="-0.008" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="-0.004" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0085"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0233"><axis x="-0.8575" y="0.0051" z="-0.5145"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0085"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.0085"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.0233"><axis x="-0.8575" y="-0.0051" z="0.5145"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.0085"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0707"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0707"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.0707"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.0707"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.147"><axis x="0.0192" y="0.9622" z="0.2717"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.2"><axis x="0" y="1" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.147"><axis x="-0.0192" y="0.9622" z="-0.2717"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.147"><axis x="-0.0192" y="-0.9622" z="0.2717"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.2"><axis x="0" y="-1" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.147"><axis x="0.0192" y="-0.9622" z="-0.2717"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.03"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.03"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="-1"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1242"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1806"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.1758"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.1242"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1806"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.1758"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.03"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.03"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="0" y="0" z="1"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1242"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1806"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.1758"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.1242"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1806"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.1758"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.1194"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0892"><axis x="-0.9387" y="0.0144" z="-0.3444"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1206"><axis x="-0.9324" y="0.0203" z="-0.3608"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0892"><axis x="-0.9387" y="0.0144" z="-0.3444"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.1115"><axis x="-0.961" y="-0.0148" z="0.2761"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1472"><axis x="-0.9547" y="-0.0209" z="0.2968"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.1115"><axis x="-0.961" y="-0.0148" z="0.2761"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1674"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.2249"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.1674"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.2143"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.281"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.2143"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0853"><axis x="-0.9809" y="0.0081" z="0.1942"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1149"><axis x="-0.9787" y="0.0115" z="0.2048"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0853"><axis x="-0.9809" y="0.0081" z="0.1942"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.1084"><axis x="-0.9881" y="-0.0082" z="-0.1536"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1425"><axis x="-0.986" y="-0.0117" z="-0.1664"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.1084"><axis x="-0.9881" y="-0.0082" z="-0.1536"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1115"><axis x="-0.961" y="0.0148" z="-0.2761"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1472"><axis x="-0.9547" y="0.0209" z="-0.2968"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.1115"><axis x="-0.961" y="0.0148" z="-0.2761"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.0892"><axis x="-0.9387" y="-0.0144" z="0.3444"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1206"><axis x="-0.9324" y="-0.0203" z="0.3608"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.0892"><axis x="-0.9387" y="-0.0144" z="0.3444"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.2143"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.281"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.2143"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.1674"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.2249"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.1674"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.1151"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1084"><axis x="-0.9881" y="0.0082" z="0.1536"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1425"><axis x="-0.986" y="0.0117" z="0.1664"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.1084"><axis x="-0.9881" y="0.0082" z="0.1536"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="2.5"><translate x="0" y="0" z="0"/><rotate angle="0.0853"><axis x="-0.9809" y="-0.0081" z="-0.1942"/></rotate></keyframe>
          <keyframe time="3"><translate x="0" y="0" z="0"/><rotate angle="0.1149"><axis x="-0.9787" y="-0.0115" z="-0.2048"/></rotate></keyframe>
          <keyframe time="3.5"><translate x="0" y="0" z="0"/><rotate angle="0.0853"><axis x="-0.9809" y="-0.0081" z="-0.1942"/></rotate></keyframe>
          <keyframe time="4"><translate x="0" y="0" z="0"/><rotate angle="0.0575"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="walk" length="1">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="-0.9864" z="0.0099"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0.0054" y="-0.0551" z="0"/><rotate angle="0.1135"><axis x="0.1685" y="-0.9751" z="0.1444"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0.0099" y="-0.0445" z="0"/><rotate angle="0.0914"><axis x="0.2056" y="-0.9253" z="0.3186"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0.0129" y="-0.0278" z="0"/><rotate angle="0.062"><axis x="0.309" y="-0.735" z="0.6036"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0.014" y="-0.0147" z="0"/><rotate angle="0.0447"><axis x="0.4472" y="0.0089" z="0.8944"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0.0129" y="-0.0129" z="0"/><rotate angle="0.0625"><axis x="0.3334" y="0.7404" z="0.5837"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0.0099" y="-0.0235" z="0"/><rotate angle="0.0919"><axis x="0.2305" y="0.9262" z="0.2983"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0.0054" y="-0.0402" z="0"/><rotate angle="0.1138"><axis x="0.183" y="0.9752" z="0.1246"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="0.9864" z="-0.0099"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="-0.0054" y="-0.0551" z="0"/><rotate angle="0.1135"><axis x="0.1685" y="0.9751" z="-0.1444"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="-0.0099" y="-0.0445" z="0"/><rotate angle="0.0914"><axis x="0.2056" y="0.9253" z="-0.3186"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="-0.0129" y="-0.0278" z="0"/><rotate angle="0.062"><axis x="0.309" y="0.735" z="-0.6036"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="-0.014" y="-0.0147" z="0"/><rotate angle="0.0447"><axis x="0.4472" y="-0.0089" z="-0.8944"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="-0.0129" y="-0.0129" z="0"/><rotate angle="0.0625"><axis x="0.3334" y="-0.7404" z="-0.5837"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="-0.0099" y="-0.0235" z="0"/><rotate angle="0.0919"><axis x="0.2305" y="-0.9262" z="-0.2983"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="-0.0054" y="-0.0402" z="0"/><rotate angle="0.1138"><axis x="0.183" y="-0.9752" z="-0.1246"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="-0.9864" z="0.0099"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="0.9965" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0888"><axis x="0.1007" y="0.9538" z="-0.2832"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0364"><axis x="0.2747" y="-0.0048" z="-0.9615"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0891"><axis x="0.124" y="-0.954" z="-0.2729"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="-0.9965" z="0.005"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0888"><axis x="0.1007" y="-0.9538" z="0.2832"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0364"><axis x="0.2747" y="0.0048" z="0.9615"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0891"><axis x="0.124" y="0.954" z="0.2729"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="0.9965" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="0.996" z="-0.0054"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="0.1823" y="0.9609" z="-0.2085"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="0.005" z="-0.9179"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="-0.1823" y="-0.9609" z="-0.2085"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="-0.996" z="0.0054"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="0.1823" y="-0.9609" z="0.2085"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="-0.005" z="0.9179"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="-0.1823" y="0.9609" z="0.2085"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="0.996" z="-0.0054"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="-0.9487" z="-0.0095"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="-0.9045" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="0.9045" z="0.009"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="0.9487" z="0.0095"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="0.9045" z="0.009"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="-0.9045" z="-0.009"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="-0.9487" z="-0.0095"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="-0.8057" z="-0.2983"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0348"><axis x="-0.1468" y="-0.9767" z="0.1566"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0383"><axis x="-0.7634" y="-0.0095" z="0.6458"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0706"><axis x="-0.7713" y="0.4689" z="0.4305"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="0.8057" z="0.2983"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0348"><axis x="-0.1468" y="0.9767" z="-0.1566"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0383"><axis x="-0.7634" y="0.0095" z="-0.6458"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0706"><axis x="-0.7713" y="-0.4689" z="-0.4305"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="-0.8057" z="-0.2983"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="0.0298" z="-0.1068"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4563"><axis x="0.9912" y="0.0297" z="-0.1292"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1384"><axis x="0.901" y="0.027" z="-0.433"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.2539"><axis x="-0.9715" y="-0.0292" z="-0.2351"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="-0.0297" z="-0.1316"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.3574"><axis x="-0.9857" y="-0.0296" z="-0.1661"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0649"><axis x="-0.3808" y="-0.0114" z="-0.9246"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3519"><axis x="0.9852" y="0.0296" z="-0.1688"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="0.0298" z="-0.1068"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.1343"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2388"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.4261"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.6257"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.5212"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3339"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="0.0297" z="0.1316"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.3574"><axis x="-0.9857" y="0.0296" z="0.1661"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0649"><axis x="-0.3808" y="0.0114" z="0.9246"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3519"><axis x="0.9852" y="-0.0296" z="0.1688"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="-0.0298" z="0.1068"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4563"><axis x="0.9912" y="-0.0297" z="0.1292"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1384"><axis x="0.901" y="-0.027" z="0.433"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2539"><axis x="-0.9715" y="0.0292" z="0.2351"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="0.0297" z="0.1316"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.6257"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.5212"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3339"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.1343"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2388"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.4261"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="0.194" z="0.0565"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5723"><axis x="-0.9796" y="0.2007" z="0.0093"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4533"><axis x="-0.9769" y="0.205" z="-0.0604"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.3083"><axis x="-0.9701" y="0.173" z="-0.1702"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1549"><axis x="-0.9129" y="0.0207" z="-0.4077"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.0778"><axis x="-0.3047" y="-0.5967" z="-0.7424"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0997"><axis x="-0.276" y="-0.8541" z="-0.4408"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.1279"><axis x="-0.4624" y="-0.8651" z="-0.1945"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="-0.936" z="0.008"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.1201"><axis x="0.3131" y="-0.9135" z="0.2597"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.1228"><axis x="-0.6025" y="-0.6978" z="0.3874"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.2367"><axis x="-0.9438" y="-0.2181" z="0.2481"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.3895"><axis x="-0.9848" y="-0.0297" z="0.1712"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.5234"><axis x="-0.9889" y="0.0581" z="0.1366"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.6092"><axis x="-0.9868" y="0.1141" z="0.1147"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.6344"><axis x="-0.9832" y="0.1581" z="0.091"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="0.194" z="0.0565"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5741"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4817"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.3763"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2369"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.1733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3486"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.5774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.6982"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.8736"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.9577"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.9"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.7754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.621"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="0.0008" z="-0.0044"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.2076"><axis x="-0.9991" y="-0.003" z="0.0426"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0704"><axis x="-0.9711" y="0.0057" z="0.2387"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.0992"><axis x="-0.9756" y="0.0106" z="0.2194"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1177"><axis x="-0.9804" y="0.0114" z="0.1969"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.1711"><axis x="-0.9923" y="0.0105" z="0.1235"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.2779"><axis x="-0.9983" y="0.0118" z="0.0574"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.3287"><axis x="-0.9997" y="0.0096" z="0.0243"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="-0.0023" z="-0.0038"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.2075"><axis x="-0.9984" y="-0.0341" z="-0.0447"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.15"><axis x="-0.9903" y="-0.094" z="-0.1019"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.0758"><axis x="-0.9385" y="-0.2272" z="-0.2599"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0375"><axis x="-0.6861" y="-0.4045" z="-0.6047"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.033"><axis x="-0.6659" y="-0.2846" z="-0.6896"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0637"><axis x="-0.9549" y="-0.0484" z="-0.293"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.1308"><axis x="-0.9966" y="0.004" z="-0.0817"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="0.0008" z="-0.0044"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.0002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0642"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.2099"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5484"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.3885"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.1087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="0.936" z="-0.008"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.1201"><axis x="0.3131" y="0.9135" z="-0.2597"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.1228"><axis x="-0.6025" y="0.6978" z="-0.3874"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.2367"><axis x="-0.9438" y="0.2181" z="-0.2481"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.3895"><axis x="-0.9848" y="0.0297" z="-0.1712"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.5234"><axis x="-0.9889" y="-0.0581" z="-0.1366"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.6092"><axis x="-0.9868" y="-0.1141" z="-0.1147"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.6344"><axis x="-0.9832" y="-0.1581" z="-0.091"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="-0.194" z="-0.0565"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5723"><axis x="-0.9796" y="-0.2007" z="-0.0093"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4533"><axis x="-0.9769" y="-0.205" z="0.0604"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.3083"><axis x="-0.9701" y="-0.173" z="0.1702"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1549"><axis x="-0.9129" y="-0.0207" z="0.4077"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.0778"><axis x="-0.3047" y="0.5967" z="0.7424"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0997"><axis x="-0.276" y="0.8541" z="0.4408"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.1279"><axis x="-0.4624" y="0.8651" z="0.1945"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="0.936" z="-0.008"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.6982"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.8736"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.9577"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.9"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.7754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.621"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5741"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4817"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.3763"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2369"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.1733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3486"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.5774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="0.0023" z="0.0038"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.2075"><axis x="-0.9984" y="0.0341" z="0.0447"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.15"><axis x="-0.9903" y="0.094" z="0.1019"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.0758"><axis x="-0.9385" y="0.2272" z="0.2599"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0375"><axis x="-0.6861" y="0.4045" z="0.6047"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.033"><axis x="-0.6659" y="0.2846" z="0.6896"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0637"><axis x="-0.9549" y="0.0484" z="0.293"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.1308"><axis x="-0.9966" y="-0.004" z="0.0817"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="-0.0008" z="0.0044"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.2076"><axis x="-0.9991" y="0.003" z="-0.0426"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0704"><axis x="-0.9711" y="-0.0057" z="-0.2387"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.0992"><axis x="-0.9756" y="-0.0106" z="-0.2194"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1177"><axis x="-0.9804" y="-0.0114" z="-0.1969"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.1711"><axis x="-0.9923" y="-0.0105" z="-0.1235"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2779"><axis x="-0.9983" y="-0.0118" z="-0.0574"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.3287"><axis x="-0.9997" y="-0.0096" z="-0.0243"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="0.0023" z="0.0038"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5484"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.3885"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.1087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.0002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0642"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.2099"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="run" length="0.64">
      <tracks>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0386" z="0"/><rotate angle="0.208"><axis x="0.5755" y="-0.8163" z="0.049"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0.0054" y="-0.0687" z="0"/><rotate angle="0.1974"><axis x="0.6004" y="-0.7899" z="0.125"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0.0099" y="-0.0938" z="0"/><rotate angle="0.1709"><axis x="0.6911" y="-0.6924" z="0.2072"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0.0129" y="-0.099" z="0"/><rotate angle="0.1404"><axis x="0.846" y="-0.4471" z="0.2907"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0.014" y="-0.0814" z="0"/><rotate angle="0.1265"><axis x="0.9486" y="0.019" z="0.3159"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0.0129" y="-0.0513" z="0"/><rotate angle="0.1424"><axis x="0.8507" y="0.4718" z="0.2317"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0.0099" y="-0.0262" z="0"/><rotate angle="0.1733"><axis x="0.7013" y="0.7025" z="0.1212"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0.0054" y="-0.021" z="0"/><rotate angle="0.1989"><axis x="0.6081" y="0.7933" z="0.0293"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="-0.0386" z="0"/><rotate angle="0.208"><axis x="0.5755" y="0.8163" z="-0.049"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="-0.0054" y="-0.0687" z="0"/><rotate angle="0.1974"><axis x="0.6004" y="0.7899" z="-0.125"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="-0.0099" y="-0.0938" z="0"/><rotate angle="0.1709"><axis x="0.6911" y="0.6924" z="-0.2072"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="-0.0129" y="-0.099" z="0"/><rotate angle="0.1404"><axis x="0.846" y="0.4471" z="-0.2907"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="-0.014" y="-0.0814" z="0"/><rotate angle="0.1265"><axis x="0.9486" y="-0.019" z="-0.3159"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="-0.0129" y="-0.0513" z="0"/><rotate angle="0.1424"><axis x="0.8507" y="-0.4718" z="-0.2317"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="-0.0099" y="-0.0262" z="0"/><rotate angle="0.1733"><axis x="0.7013" y="-0.7025" z="-0.1212"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="-0.0054" y="-0.021" z="0"/><rotate angle="0.1989"><axis x="0.6081" y="-0.7933" z="-0.0293"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="-0.0386" z="0"/><rotate angle="0.208"><axis x="0.5755" y="-0.8163" z="0.049"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1878"><axis x="0.4249" y="0.9045" z="-0.0362"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.1457"><axis x="0.5383" y="0.818" z="-0.2026"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.0873"><axis x="0.9161" y="-0.016" z="-0.4006"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.1473"><axis x="0.5526" y="-0.8224" z="-0.1351"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1878"><axis x="0.4249" y="-0.9045" z="0.0362"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.1457"><axis x="0.5383" y="-0.818" z="0.2026"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.0873"><axis x="0.9161" y="0.016" z="0.4006"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.1473"><axis x="0.5526" y="0.8224" z="0.1351"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1878"><axis x="0.4249" y="0.9045" z="-0.0362"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1703"><axis x="0.0633" y="0.998" z="-0.0054"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.1225"><axis x="0.1285" y="0.9799" z="-0.1524"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="0.005" z="-0.9179"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.1225"><axis x="-0.1285" y="-0.9799" z="-0.1524"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1703"><axis x="0.0633" y="-0.998" z="0.0054"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.1225"><axis x="0.1285" y="-0.9799" z="0.1524"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="-0.005" z="0.9179"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.1225"><axis x="-0.1285" y="0.9799" z="0.1524"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1703"><axis x="0.0633" y="0.998" z="-0.0054"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1101"><axis x="-0.6354" y="-0.7717" z="-0.027"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.0923"><axis x="-0.7585" y="-0.6512" z="-0.0228"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.0923"><axis x="-0.7585" y="0.6512" z="0.0228"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1101"><axis x="-0.6354" y="0.7717" z="0.027"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.0923"><axis x="-0.7585" y="0.6512" z="0.0228"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.07"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.0923"><axis x="-0.7585" y="-0.6512" z="-0.0228"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1101"><axis x="-0.6354" y="-0.7717" z="-0.027"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1065"><axis x="-0.7526" y="-0.632" z="-0.1848"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.0734"><axis x="-0.7515" y="-0.6573" z="0.0573"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.083"><axis x="-0.9545" y="-0.0118" z="0.298"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.1185"><axis x="-0.8795" y="0.3922" z="0.2698"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1065"><axis x="-0.7526" y="0.632" z="0.1848"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.0734"><axis x="-0.7515" y="0.6573" z="-0.0573"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.083"><axis x="-0.9545" y="0.0118" z="-0.298"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.1185"><axis x="-0.8795" y="-0.3922" z="-0.2698"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1065"><axis x="-0.7526" y="-0.632" z="-0.1848"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.9428"><axis x="0.9978" y="0.0299" z="-0.0589"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.796"><axis x="0.997" y="0.0299" z="-0.0714"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.2761"><axis x="0.976" y="0.0293" z="-0.216"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.3302"><axis x="-0.9832" y="-0.0295" z="-0.1801"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.6437"><axis x="-0.9955" y="-0.0299" z="-0.09"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.4974"><axis x="-0.9925" y="-0.0298" z="-0.1182"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.0673"><axis x="0.4524" y="0.0136" z="-0.8917"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.6276"><axis x="0.9953" y="0.0299" z="-0.0925"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.9428"><axis x="0.9978" y="0.0299" z="-0.0589"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="1.1028"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="1.1488"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="1.3126"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="1.4984"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="1.5972"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="1.5512"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="1.3874"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="1.2016"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="1.1028"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.6437"><axis x="-0.9955" y="0.0299" z="0.09"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.4974"><axis x="-0.9925" y="0.0298" z="0.1182"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.0673"><axis x="0.4524" y="-0.0136" z="0.8917"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.6276"><axis x="0.9953" y="-0.0299" z="0.0925"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.9428"><axis x="0.9978" y="-0.0299" z="0.0589"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.796"><axis x="0.997" y="-0.0299" z="0.0714"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.2761"><axis x="0.976" y="-0.0293" z="0.216"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.3302"><axis x="-0.9832" y="0.0295" z="0.1801"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.6437"><axis x="-0.9955" y="0.0299" z="0.09"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="1.5972"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="1.5512"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="1.3874"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="1.2016"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="1.1028"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="1.1488"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="1.3126"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="1.4984"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="1.5972"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5905"><axis x="-0.9565" y="0.2877" z="0.0489"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.6413"><axis x="-0.9678" y="0.2517" z="0.0095"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.5521"><axis x="-0.9717" y="0.2306" z="-0.0519"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0.3491"><axis x="-0.9661" y="0.1957" z="-0.1682"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.1825"><axis x="-0.9296" y="-0.013" z="-0.3684"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0.0905"><axis x="0.1649" y="-0.7993" z="-0.5778"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.234"><axis x="-0.8324" y="-0.5192" z="-0.1937"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.3898"><axis x="-0.9121" y="-0.4008" z="-0.0867"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.5614"><axis x="-0.9518" y="-0.3047" z="-0.0348"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.7552"><axis x="-0.9757" y="-0.2193" z="-0.0011"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="-0.9889" y="-0.1468" z="0.0232"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="1.1362"><axis x="-0.9952" y="-0.0878" z="0.0435"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="1.1833"><axis x="-0.9973" y="-0.0331" z="0.0651"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="1.1054"><axis x="-0.9959" y="0.0291" z="0.0851"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.9539"><axis x="-0.99" y="0.1043" z="0.0954"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.7747"><axis x="-0.9776" y="0.1919" z="0.0864"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.5905"><axis x="-0.9565" y="0.2877" z="0.0489"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.3132"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.7211"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.9052"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0.8635"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.7981"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0.6103"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="1.1017"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="1.4095"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="1.6881"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="1.9152"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="2.0368"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="2.0013"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="1.8024"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="1.4815"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="1.0937"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.6917"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.3132"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0331"><axis x="0.9996" y="0.0031" z="-0.0264"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.2292"><axis x="-0.9992" y="0.0041" z="0.0392"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.4877"><axis x="-0.9993" y="0.0092" z="0.0371"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0.6303"><axis x="-0.9992" y="0.013" z="0.0378"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.4483"><axis x="-0.9981" y="0.0306" z="0.0529"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0.0747"><axis x="-0.9464" y="0.2107" z="0.245"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.2684"><axis x="-0.9973" y="0.0575" z="0.0463"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.3584"><axis x="-0.9997" y="0.0219" z="0.0142"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.4519"><axis x="-0.9999" y="-0.0112" z="-0.0065"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.5175"><axis x="-0.9989" y="-0.0402" z="-0.0237"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.5028"><axis x="-0.9968" y="-0.0651" z="-0.0466"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0.4079"><axis x="-0.9935" y="-0.0806" z="-0.0803"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.2988"><axis x="-0.9903" y="-0.0779" z="-0.1154"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0.2082"><axis x="-0.9884" y="-0.0588" z="-0.1401"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.1275"><axis x="-0.9864" y="-0.0336" z="-0.1608"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.0481"><axis x="-0.9749" y="-0.0066" z="-0.2225"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.0331"><axis x="0.9996" y="0.0031" z="-0.0264"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0.0157"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.3009"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0.675"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.3834"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.1615"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.0157"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5614"><axis x="-0.9518" y="0.3047" z="0.0348"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.7552"><axis x="-0.9757" y="0.2193" z="0.0011"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="-0.9889" y="0.1468" z="-0.0232"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="1.1362"><axis x="-0.9952" y="0.0878" z="-0.0435"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="1.1833"><axis x="-0.9973" y="0.0331" z="-0.0651"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="1.1054"><axis x="-0.9959" y="-0.0291" z="-0.0851"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.9539"><axis x="-0.99" y="-0.1043" z="-0.0954"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.7747"><axis x="-0.9776" y="-0.1919" z="-0.0864"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.5905"><axis x="-0.9565" y="-0.2877" z="-0.0489"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.6413"><axis x="-0.9678" y="-0.2517" z="-0.0095"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.5521"><axis x="-0.9717" y="-0.2306" z="0.0519"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0.3491"><axis x="-0.9661" y="-0.1957" z="0.1682"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.1825"><axis x="-0.9296" y="0.013" z="0.3684"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0.0905"><axis x="0.1649" y="0.7993" z="0.5778"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.234"><axis x="-0.8324" y="0.5192" z="0.1937"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.3898"><axis x="-0.9121" y="0.4008" z="0.0867"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.5614"><axis x="-0.9518" y="0.3047" z="0.0348"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="1.6881"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="1.9152"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="2.0368"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="2.0013"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="1.8024"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="1.4815"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="1.0937"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.6917"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.3132"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.7211"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.9052"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0.8635"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.7981"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0.6103"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="1.1017"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="1.4095"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="1.6881"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.4519"><axis x="-0.9999" y="0.0112" z="0.0065"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.5175"><axis x="-0.9989" y="0.0402" z="0.0237"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0.5028"><axis x="-0.9968" y="0.0651" z="0.0466"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0.4079"><axis x="-0.9935" y="0.0806" z="0.0803"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0.2988"><axis x="-0.9903" y="0.0779" z="0.1154"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0.2082"><axis x="-0.9884" y="0.0588" z="0.1401"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0.1275"><axis x="-0.9864" y="0.0336" z="0.1608"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0.0481"><axis x="-0.9749" y="0.0066" z="0.2225"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0.0331"><axis x="0.9996" y="-0.0031" z="0.0264"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0.2292"><axis x="-0.9992" y="-0.0041" z="-0.0392"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0.4877"><axis x="-0.9993" y="-0.0092" z="-0.0371"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0.6303"><axis x="-0.9992" y="-0.013" z="-0.0378"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.4483"><axis x="-0.9981" y="-0.0306" z="-0.0529"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0.0747"><axis x="-0.9464" y="-0.2107" z="-0.245"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.2684"><axis x="-0.9973" y="-0.0575" z="-0.0463"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.3584"><axis x="-0.9997" y="-0.0219" z="-0.0142"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.4519"><axis x="-0.9999" y="0.0112" z="0.0065"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1615"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.04"><translate x="0" y="0" z="0"/><rotate angle="0.0157"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.08"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.12"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.16"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.24"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.28"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.32"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.36"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.44"><translate x="0" y="0" z="0"/><rotate angle="0.0157"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.48"><translate x="0" y="0" z="0"/><rotate angle="0.3009"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.52"><translate x="0" y="0" z="0"/><rotate angle="0.675"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.56"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6"><translate x="0" y="0" z="0"/><rotate angle="0.3834"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.64"><translate x="0" y="0" z="0"/><rotate angle="0.1615"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="stride" length="1">
      <tracks>
        <track bone="root"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="1"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hips"><keyframes>
          <keyframe time="0"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="-0.9864" z="0.0099"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0.0054" y="-0.0551" z="0"/><rotate angle="0.1135"><axis x="0.1685" y="-0.9751" z="0.1444"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0.0099" y="-0.0445" z="0"/><rotate angle="0.0914"><axis x="0.2056" y="-0.9253" z="0.3186"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0.0129" y="-0.0278" z="0"/><rotate angle="0.062"><axis x="0.309" y="-0.735" z="0.6036"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0.014" y="-0.0147" z="0"/><rotate angle="0.0447"><axis x="0.4472" y="0.0089" z="0.8944"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0.0129" y="-0.0129" z="0"/><rotate angle="0.0625"><axis x="0.3334" y="0.7404" z="0.5837"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0.0099" y="-0.0235" z="0"/><rotate angle="0.0919"><axis x="0.2305" y="0.9262" z="0.2983"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0.0054" y="-0.0402" z="0"/><rotate angle="0.1138"><axis x="0.183" y="0.9752" z="0.1246"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="0.9864" z="-0.0099"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="-0.0054" y="-0.0551" z="0"/><rotate angle="0.1135"><axis x="0.1685" y="0.9751" z="-0.1444"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="-0.0099" y="-0.0445" z="0"/><rotate angle="0.0914"><axis x="0.2056" y="0.9253" z="-0.3186"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="-0.0129" y="-0.0278" z="0"/><rotate angle="0.062"><axis x="0.309" y="0.735" z="-0.6036"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="-0.014" y="-0.0147" z="0"/><rotate angle="0.0447"><axis x="0.4472" y="-0.0089" z="-0.8944"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="-0.0129" y="-0.0129" z="0"/><rotate angle="0.0625"><axis x="0.3334" y="-0.7404" z="-0.5837"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="-0.0099" y="-0.0235" z="0"/><rotate angle="0.0919"><axis x="0.2305" y="-0.9262" z="-0.2983"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="-0.0054" y="-0.0402" z="0"/><rotate angle="0.1138"><axis x="0.183" y="-0.9752" z="-0.1246"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="-0.0533" z="0"/><rotate angle="0.1217"><axis x="0.1642" y="-0.9864" z="0.0099"/></rotate></keyframe>
        </keyframes></track>
        <track bone="spine"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="0.9965" z="-0.005"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0888"><axis x="0.1007" y="0.9538" z="-0.2832"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0364"><axis x="0.2747" y="-0.0048" z="-0.9615"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0891"><axis x="0.124" y="-0.954" z="-0.2729"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="-0.9965" z="0.005"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0888"><axis x="0.1007" y="-0.9538" z="0.2832"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0364"><axis x="0.2747" y="0.0048" z="0.9615"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0891"><axis x="0.124" y="0.954" z="0.2729"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1204"><axis x="0.0829" y="0.9965" z="-0.005"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="0.996" z="-0.0054"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="0.1823" y="0.9609" z="-0.2085"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="0.005" z="-0.9179"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="-0.1823" y="-0.9609" z="-0.2085"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="-0.996" z="0.0054"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="0.1823" y="-0.9609" z="0.2085"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0272"><axis x="-0.3967" y="-0.005" z="0.9179"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0881"><axis x="-0.1823" y="0.9609" z="0.2085"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1205"><axis x="0.0896" y="0.996" z="-0.0054"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="-0.9487" z="-0.0095"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="-0.9045" z="-0.009"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="0.9045" z="0.009"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="0.9487" z="0.0095"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="0.9045" z="0.009"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.02"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0469"><axis x="-0.4263" y="-0.9045" z="-0.009"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0632"><axis x="-0.3161" y="-0.9487" z="-0.0095"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="-0.8057" z="-0.2983"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0348"><axis x="-0.1468" y="-0.9767" z="0.1566"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0383"><axis x="-0.7634" y="-0.0095" z="0.6458"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0706"><axis x="-0.7713" y="0.4689" z="0.4305"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="0.8057" z="0.2983"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0348"><axis x="-0.1468" y="0.9767" z="-0.1566"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0383"><axis x="-0.7634" y="0.0095" z="-0.6458"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0706"><axis x="-0.7713" y="-0.4689" z="-0.4305"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0592"><axis x="-0.5117" y="-0.8057" z="-0.2983"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="0.0298" z="-0.1068"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4563"><axis x="0.9912" y="0.0297" z="-0.1292"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1384"><axis x="0.901" y="0.027" z="-0.433"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.2539"><axis x="-0.9715" y="-0.0292" z="-0.2351"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="-0.0297" z="-0.1316"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.3574"><axis x="-0.9857" y="-0.0296" z="-0.1661"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0649"><axis x="-0.3808" y="-0.0114" z="-0.9246"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3519"><axis x="0.9852" y="0.0296" z="-0.1688"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="0.0298" z="-0.1068"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.1343"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2388"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.4261"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.6257"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.5212"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3339"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="0.0297" z="0.1316"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.3574"><axis x="-0.9857" y="0.0296" z="0.1661"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0649"><axis x="-0.3808" y="0.0114" z="0.9246"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3519"><axis x="0.9852" y="-0.0296" z="0.1688"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.5476"><axis x="0.9938" y="-0.0298" z="0.1068"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4563"><axis x="0.9912" y="-0.0297" z="0.1292"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1384"><axis x="0.901" y="-0.027" z="0.433"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2539"><axis x="-0.9715" y="0.0292" z="0.2351"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.4484"><axis x="-0.9909" y="0.0297" z="0.1316"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.6257"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.5212"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3339"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1737"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.1343"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2388"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.4261"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.5863"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2141"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2069"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.1371"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0456"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0141"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0069"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0629"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1544"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="0.194" z="0.0565"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5723"><axis x="-0.9796" y="0.2007" z="0.0093"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4533"><axis x="-0.9769" y="0.205" z="-0.0604"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.3083"><axis x="-0.9701" y="0.173" z="-0.1702"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1549"><axis x="-0.9129" y="0.0207" z="-0.4077"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.0778"><axis x="-0.3047" y="-0.5967" z="-0.7424"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0997"><axis x="-0.276" y="-0.8541" z="-0.4408"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.1279"><axis x="-0.4624" y="-0.8651" z="-0.1945"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="-0.936" z="0.008"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.1201"><axis x="0.3131" y="-0.9135" z="0.2597"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.1228"><axis x="-0.6025" y="-0.6978" z="0.3874"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.2367"><axis x="-0.9438" y="-0.2181" z="0.2481"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.3895"><axis x="-0.9848" y="-0.0297" z="0.1712"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.5234"><axis x="-0.9889" y="0.0581" z="0.1366"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.6092"><axis x="-0.9868" y="0.1141" z="0.1147"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.6344"><axis x="-0.9832" y="0.1581" z="0.091"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="0.194" z="0.0565"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5741"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.4817"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.3763"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.2369"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.1733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.3486"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.5774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.6982"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.8736"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.9577"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.9"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.7754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.621"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="0.0008" z="-0.0044"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.2076"><axis x="-0.9991" y="-0.003" z="0.0426"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.0704"><axis x="-0.9711" y="0.0057" z="0.2387"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.0992"><axis x="-0.9756" y="0.0106" z="0.2194"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.1177"><axis x="-0.9804" y="0.0114" z="0.1969"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.1711"><axis x="-0.9923" y="0.0105" z="0.1235"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.2779"><axis x="-0.9983" y="0.0118" z="0.0574"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.3287"><axis x="-0.9997" y="0.0096" z="0.0243"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="-0.0023" z="-0.0038"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.2075"><axis x="-0.9984" y="-0.0341" z="-0.0447"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.15"><axis x="-0.9903" y="-0.094" z="-0.1019"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.0758"><axis x="-0.9385" y="-0.2272" z="-0.2599"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0375"><axis x="-0.6861" y="-0.4045" z="-0.6047"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.033"><axis x="-0.6659" y="-0.2846" z="-0.6896"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0637"><axis x="-0.9549" y="-0.0484" z="-0.293"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.1308"><axis x="-0.9966" y="0.004" z="-0.0817"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="0.0008" z="-0.0044"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.L"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.0002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0642"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.2099"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5484"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.3885"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.1087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="thigh.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="0.936" z="-0.008"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.1201"><axis x="0.3131" y="0.9135" z="-0.2597"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.1228"><axis x="-0.6025" y="0.6978" z="-0.3874"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.2367"><axis x="-0.9438" y="0.2181" z="-0.2481"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.3895"><axis x="-0.9848" y="0.0297" z="-0.1712"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.5234"><axis x="-0.9889" y="-0.0581" z="-0.1366"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.6092"><axis x="-0.9868" y="-0.1141" z="-0.1147"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.6344"><axis x="-0.9832" y="-0.1581" z="-0.091"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.6027"><axis x="-0.9794" y="-0.194" z="-0.0565"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5723"><axis x="-0.9796" y="-0.2007" z="-0.0093"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4533"><axis x="-0.9769" y="-0.205" z="0.0604"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.3083"><axis x="-0.9701" y="-0.173" z="0.1702"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1549"><axis x="-0.9129" y="-0.0207" z="0.4077"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.0778"><axis x="-0.3047" y="0.5967" z="0.7424"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0997"><axis x="-0.276" y="0.8541" z="0.4408"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.1279"><axis x="-0.4624" y="0.8651" z="0.1945"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.1282"><axis x="-0.3518" y="0.936" z="-0.008"/></rotate></keyframe>
        </keyframes></track>
        <track bone="shin.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.6982"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.8736"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.9577"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.9662"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.9"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.7754"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.621"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.487"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.5741"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.4817"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.3763"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.2369"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.1733"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.3486"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.5774"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.7111"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="foot.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="0.0023" z="0.0038"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.2075"><axis x="-0.9984" y="0.0341" z="0.0447"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.15"><axis x="-0.9903" y="0.094" z="0.1019"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.0758"><axis x="-0.9385" y="0.2272" z="0.2599"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0375"><axis x="-0.6861" y="0.4045" z="0.6047"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.033"><axis x="-0.6659" y="0.2846" z="0.6896"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.0637"><axis x="-0.9549" y="0.0484" z="0.293"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.1308"><axis x="-0.9966" y="-0.004" z="0.0817"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.216"><axis x="-1" y="-0.0008" z="0.0044"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0.2076"><axis x="-0.9991" y="0.003" z="-0.0426"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0.0704"><axis x="-0.9711" y="-0.0057" z="-0.2387"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0.0992"><axis x="-0.9756" y="-0.0106" z="-0.2194"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.1177"><axis x="-0.9804" y="-0.0114" z="-0.1969"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.1711"><axis x="-0.9923" y="-0.0105" z="-0.1235"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.2779"><axis x="-0.9983" y="-0.0118" z="-0.0574"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.3287"><axis x="-0.9997" y="-0.0096" z="-0.0243"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.2982"><axis x="-1" y="0.0023" z="0.0038"/></rotate></keyframe>
        </keyframes></track>
        <track bone="toe.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.5484"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.3885"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.1087"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.0002"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.0642"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.2099"><axis x="-1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.3878"><axis x="-1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
    <animation name="wave" length="2">
      <tracks>
        <track bone="spine"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0241"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.04"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.04"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.04"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.04"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.04"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.0241"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="chest"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0568"><axis x="0.0128" y="0.848" z="-0.5299"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.0943"><axis x="0.0212" y="0.8479" z="-0.5298"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.0943"><axis x="0.0212" y="0.8479" z="-0.5298"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.0943"><axis x="0.0212" y="0.8479" z="-0.5298"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.0943"><axis x="0.0212" y="0.8479" z="-0.5298"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.0943"><axis x="0.0212" y="0.8479" z="-0.5298"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.0568"><axis x="0.0128" y="0.848" z="-0.5299"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="neck"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0301"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.05"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.0301"><axis x="0" y="0" z="1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="head"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.0782"><axis x="-0.3845" y="-0.0139" z="0.923"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="0.13"><axis x="-0.3842" y="-0.0231" z="0.923"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="0.13"><axis x="-0.3842" y="-0.0231" z="0.923"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="0.13"><axis x="-0.3842" y="-0.0231" z="0.923"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="0.13"><axis x="-0.3842" y="-0.0231" z="0.923"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="0.13"><axis x="-0.3842" y="-0.0231" z="0.923"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.0782"><axis x="-0.3845" y="-0.0139" z="0.923"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="upper_arm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.0787"><axis x="-0.0093" y="0.2437" z="-0.9698"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2851"><axis x="-0.0333" y="0.2394" z="-0.9703"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.5595"><axis x="-0.0662" y="0.2379" z="-0.969"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.8376"><axis x="-0.1021" y="0.2374" z="-0.966"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="1.0752"><axis x="-0.1351" y="0.2354" z="-0.9625"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="1.2523"><axis x="-0.1595" y="0.2298" z="-0.9601"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="1.3468"><axis x="-0.1698" y="0.2216" z="-0.9602"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1.3877"><axis x="-0.1701" y="0.2125" z="-0.9622"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="1.4286"><axis x="-0.1704" y="0.2039" z="-0.964"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.4455"><axis x="-0.1706" y="0.2005" z="-0.9647"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="1.4286"><axis x="-0.1704" y="0.2039" z="-0.964"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="1.3877"><axis x="-0.1701" y="0.2125" z="-0.9622"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="1.3469"><axis x="-0.1698" y="0.2216" z="-0.9602"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="1.3301"><axis x="-0.1696" y="0.2255" z="-0.9594"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="1.3469"><axis x="-0.1698" y="0.2216" z="-0.9602"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="1.3877"><axis x="-0.1701" y="0.2125" z="-0.9622"/></rotate></keyframe>
          <keyframe time="1.0625"><translate x="0" y="0" z="0"/><rotate angle="1.4286"><axis x="-0.1704" y="0.2039" z="-0.964"/></rotate></keyframe>
          <keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="1.4455"><axis x="-0.1706" y="0.2005" z="-0.9647"/></rotate></keyframe>
          <keyframe time="1.1875"><translate x="0" y="0" z="0"/><rotate angle="1.4286"><axis x="-0.1704" y="0.2039" z="-0.964"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="1.3877"><axis x="-0.1701" y="0.2125" z="-0.9622"/></rotate></keyframe>
          <keyframe time="1.3125"><translate x="0" y="0" z="0"/><rotate angle="1.3469"><axis x="-0.1698" y="0.2216" z="-0.9602"/></rotate></keyframe>
          <keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="1.3301"><axis x="-0.1696" y="0.2255" z="-0.9594"/></rotate></keyframe>
          <keyframe time="1.4375"><translate x="0" y="0" z="0"/><rotate angle="1.3469"><axis x="-0.1698" y="0.2216" z="-0.9602"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="1.3877"><axis x="-0.1701" y="0.2125" z="-0.9622"/></rotate></keyframe>
          <keyframe time="1.5625"><translate x="0" y="0" z="0"/><rotate angle="1.4284"><axis x="-0.1704" y="0.2039" z="-0.964"/></rotate></keyframe>
          <keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="1.361"><axis x="-0.1604" y="0.2053" z="-0.9655"/></rotate></keyframe>
          <keyframe time="1.6875"><translate x="0" y="0" z="0"/><rotate angle="1.1404"><axis x="-0.1356" y="0.2189" z="-0.9663"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.8376"><axis x="-0.1021" y="0.2374" z="-0.966"/></rotate></keyframe>
          <keyframe time="1.8125"><translate x="0" y="0" z="0"/><rotate angle="0.5275"><axis x="-0.066" y="0.2531" z="-0.9652"/></rotate></keyframe>
          <keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.2623"><axis x="-0.0332" y="0.2605" z="-0.9649"/></rotate></keyframe>
          <keyframe time="1.9375"><translate x="0" y="0" z="0"/><rotate angle="0.0742"><axis x="-0.0093" y="0.2585" z="-0.966"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="forearm.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.0695"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.2708"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.4948"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.6016"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.5827"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="0.5834"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="0.7312"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="1.2687"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.38"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="1.2687"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="1"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="0.7313"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="0.62"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="0.7313"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="1"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.0625"><translate x="0" y="0" z="0"/><rotate angle="1.2687"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="1.38"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.1875"><translate x="0" y="0" z="0"/><rotate angle="1.2687"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="1"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.3125"><translate x="0" y="0" z="0"/><rotate angle="0.7313"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="0.62"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.4375"><translate x="0" y="0" z="0"/><rotate angle="0.7313"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="1"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.5625"><translate x="0" y="0" z="0"/><rotate angle="1.2686"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="1.2985"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.6875"><translate x="0" y="0" z="0"/><rotate angle="1.0108"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.6016"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.8125"><translate x="0" y="0" z="0"/><rotate angle="0.2852"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.1217"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="1.9375"><translate x="0" y="0" z="0"/><rotate angle="0.0401"><axis x="0" y="0" z="-1"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
        <track bone="hand.R"><keyframes>
          <keyframe time="0"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
          <keyframe time="0.0625"><translate x="0" y="0" z="0"/><rotate angle="0.0658"><axis x="-0.0001" y="1" z="0.003"/></rotate></keyframe>
          <keyframe time="0.125"><translate x="0" y="0" z="0"/><rotate angle="0.238"><axis x="0.0169" y="0.9896" z="-0.143"/></rotate></keyframe>
          <keyframe time="0.1875"><translate x="0" y="0" z="0"/><rotate angle="0.4779"><axis x="0.0477" y="0.9786" z="-0.2003"/></rotate></keyframe>
          <keyframe time="0.25"><translate x="0" y="0" z="0"/><rotate angle="0.7296"><axis x="0.0534" y="0.9885" z="-0.1414"/></rotate></keyframe>
          <keyframe time="0.3125"><translate x="0" y="0" z="0"/><rotate angle="0.9561"><axis x="0.0015" y="1" z="-0.0028"/></rotate></keyframe>
          <keyframe time="0.375"><translate x="0" y="0" z="0"/><rotate angle="1.1397"><axis x="-0.0812" y="0.9884" z="0.1282"/></rotate></keyframe>
          <keyframe time="0.4375"><translate x="0" y="0" z="0"/><rotate angle="1.2225"><axis x="-0.1226" y="0.9761" z="0.1793"/></rotate></keyframe>
          <keyframe time="0.5"><translate x="0" y="0" z="0"/><rotate angle="1.2117"><axis x="-0.0888" y="0.9876" z="0.1298"/></rotate></keyframe>
          <keyframe time="0.5625"><translate x="0" y="0" z="0"/><rotate angle="1.2"><axis x="-0.0018" y="1" z="0.0027"/></rotate></keyframe>
          <keyframe time="0.625"><translate x="0" y="0" z="0"/><rotate angle="1.211"><axis x="0.0863" y="0.9883" z="-0.1261"/></rotate></keyframe>
          <keyframe time="0.6875"><translate x="0" y="0" z="0"/><rotate angle="1.2226"><axis x="0.1226" y="0.9761" z="-0.1793"/></rotate></keyframe>
          <keyframe time="0.75"><translate x="0" y="0" z="0"/><rotate angle="1.2117"><axis x="0.0888" y="0.9876" z="-0.1298"/></rotate></keyframe>
          <keyframe time="0.8125"><translate x="0" y="0" z="0"/><rotate angle="1.2"><axis x="0.0018" y="1" z="-0.0027"/></rotate></keyframe>
          <keyframe time="0.875"><translate x="0" y="0" z="0"/><rotate angle="1.211"><axis x="-0.0863" y="0.9883" z="0.1261"/></rotate></keyframe>
          <keyframe time="0.9375"><translate x="0" y="0" z="0"/><rotate angle="1.2226"><axis x="-0.1226" y="0.9761" z="0.1793"/></rotate></keyframe>
          <keyframe time="1"><translate x="0" y="0" z="0"/><rotate angle="1.2117"><axis x="-0.0888" y="0.9876" z="0.1298"/></rotate></keyframe>
          <keyframe time="1.0625"><translate x="0" y="0" z="0"/><rotate angle="1.2"><axis x="-0.0018" y="1" z="0.0027"/></rotate></keyframe>
          <keyframe time="1.125"><translate x="0" y="0" z="0"/><rotate angle="1.211"><axis x="0.0863" y="0.9883" z="-0.1261"/></rotate></keyframe>
          <keyframe time="1.1875"><translate x="0" y="0" z="0"/><rotate angle="1.2226"><axis x="0.1226" y="0.9761" z="-0.1793"/></rotate></keyframe>
          <keyframe time="1.25"><translate x="0" y="0" z="0"/><rotate angle="1.2117"><axis x="0.0888" y="0.9876" z="-0.1298"/></rotate></keyframe>
          <keyframe time="1.3125"><translate x="0" y="0" z="0"/><rotate angle="1.2"><axis x="0.0018" y="1" z="-0.0027"/></rotate></keyframe>
          <keyframe time="1.375"><translate x="0" y="0" z="0"/><rotate angle="1.211"><axis x="-0.0863" y="0.9883" z="0.1261"/></rotate></keyframe>
          <keyframe time="1.4375"><translate x="0" y="0" z="0"/><rotate angle="1.2226"><axis x="-0.1226" y="0.9761" z="0.1793"/></rotate></keyframe>
          <keyframe time="1.5"><translate x="0" y="0" z="0"/><rotate angle="1.2117"><axis x="-0.0888" y="0.9876" z="0.1298"/></rotate></keyframe>
          <keyframe time="1.5625"><translate x="0" y="0" z="0"/><rotate angle="1.1999"><axis x="-0.0018" y="1" z="0.0027"/></rotate></keyframe>
          <keyframe time="1.625"><translate x="0" y="0" z="0"/><rotate angle="1.1397"><axis x="0.0812" y="0.9884" z="-0.1282"/></rotate></keyframe>
          <keyframe time="1.6875"><translate x="0" y="0" z="0"/><rotate angle="0.9751"><axis x="0.0976" y="0.9772" z="-0.1884"/></rotate></keyframe>
          <keyframe time="1.75"><translate x="0" y="0" z="0"/><rotate angle="0.7296"><axis x="0.0534" y="0.9885" z="-0.1414"/></rotate></keyframe>
          <keyframe time="1.8125"><translate x="0" y="0" z="0"/><rotate angle="0.468"><axis x="0.0007" y="1" z="-0.003"/></rotate></keyframe>
          <keyframe time="1.875"><translate x="0" y="0" z="0"/><rotate angle="0.238"><axis x="-0.0169" y="0.9896" z="0.143"/></rotate></keyframe>
          <keyframe time="1.9375"><translate x="0" y="0" z="0"/><rotate angle="0.0672"><axis x="-0.0067" y="0.979" z="0.2039"/></rotate></keyframe>
          <keyframe time="2"><translate x="0" y="0" z="0"/><rotate angle="0"><axis x="1" y="0" z="0"/></rotate></keyframe>
        </keyframes></track>
      </tracks>
    </animation>
  </animations>
</skeleton>
