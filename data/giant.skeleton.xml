<?xml version="1.0" encoding="UTF-8"?>
<!-- The walker at 2.5 times the size. It has no clips of its own, and plays the walker's. -->
<skeleton>
  <bones>
    <bone id="0" name="root"><position x="0" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="1" name="hips"><position x="0" y="2.05" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="2" name="spine"><position x="0" y="0.3" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="3" name="chest"><position x="0" y="0.35" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="4" name="neck"><position x="0" y="0.425" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="5" name="head"><position x="0" y="0.2" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="6" name="upper_arm.L"><position x="0.5" y="0.275" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="7" name="forearm.L"><position x="0.175" y="-0.525" z="-0.0375"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="8" name="hand.L"><position x="0.125" y="-0.475" z="0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="9" name="upper_arm.R"><position x="-0.5" y="0.275" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="10" name="forearm.R"><position x="-0.175" y="-0.525" z="-0.0375"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="11" name="hand.R"><position x="-0.125" y="-0.475" z="0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="12" name="thigh.L"><position x="0.2375" y="-0.1" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="13" name="shin.L"><position x="0" y="-0.85" z="0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="14" name="foot.L"><position x="0" y="-0.85" z="-0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="15" name="toe.L"><position x="0" y="-0.175" z="0.3"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="16" name="thigh.R"><position x="-0.2375" y="-0.1" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="17" name="shin.R"><position x="0" y="-0.85" z="0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="18" name="foot.R"><position x="0" y="-0.85" z="-0.0625"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
    <bone id="19" name="toe.R"><position x="0" y="-0.175" z="0.3"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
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
  <animationlinks>
    <animationlink skeletonName="walker.skeleton" scale="2.5"/>
  </animationlinks>
</skeleton>
